import { type Label, print, wrap } from '../label.ts';
import {
  BRASS,
  darker,
  DOWNWARDS,
  floorShadow,
  gleam,
  gradient,
  hollow,
  lighter,
  metal,
  raised,
  rounded,
  SHADE,
  sheen,
  STEEL,
  WHITE,
  wire,
} from '../light.ts';
import { box, clipped, drum, faded, group, line, oval, path, repeat, TILT } from '../svg.ts';
import { type Contents, heap } from './heap.ts';

function sleeve(label: Label, radius: number, top: number, bottom: number): string {
  return clipped(drum(radius, top, bottom), wrap(label, radius, top, bottom));
}

function cap(color: string, radius: number, top: number, bottom: number): string {
  const side = drum(radius, top, bottom);
  const ribs = Math.round(radius / 4.5);
  const rib = (index: number): string => {
    const angle = ((index + 0.5) / ribs) * Math.PI;
    return line(
      `M${radius * Math.cos(angle)} ${top + radius * TILT * Math.sin(angle) + 10}v${bottom - top - 20}`,
      SHADE,
      2.5,
    );
  };
  const lid = oval(0, top, radius, radius * TILT);
  return (
    path(side, color) +
    faded(0.16, repeat(ribs, rib)) +
    sheen(side) +
    gradient(lid, [
      [0, lighter(color, 0.35)],
      [1, darker(color, 0.08)],
    ]) +
    line(lid, lighter(color, 0.4), 2)
  );
}

export function tin(label: Label, radius: number, height: number): string {
  const top = -height;
  const ring = (share: number): string => oval(0, top + 5, radius * share, radius * share * TILT);
  const tab =
    oval(-radius * 0.3, top + 10, radius * 0.2, radius * 0.06) +
    `M${-radius * 0.5} ${top + 10}l${-radius * 0.2} 8`;
  return group(
    `translate(0 ${(height - 720) / 2.4 - 10})`,
    floorShadow(radius, radius * TILT, 4),
    metal(drum(radius + 5, -12, 2), BRASS),
    metal(drum(radius, top, -8), BRASS),
    sleeve(label, radius, top + 18, -16),
    sheen(drum(radius, top + 18, -16)),
    metal(drum(radius + 6, top, top + 12), BRASS),
    metal(oval(0, top, radius + 4, radius * TILT), darker(BRASS, 0.25)),
    clipped(
      oval(0, top, radius, radius * TILT),
      metal(oval(0, top + 12, radius - 4, radius * TILT), lighter(BRASS, 0.25)),
    ),
    faded(0.6, wire(ring(0.82) + ring(0.66), BRASS, 4)),
    raised(3, wire(tab, STEEL, 9)),
    wire(oval(0, top, radius + 2, radius * TILT), lighter(BRASS, 0.2), 9),
  );
}

export const smallTin = (label: Label): string => tin(label, 310, 380);
export const tallTin = (label: Label): string => tin(label, 232, 630);

interface JarShape {
  radius: number;
  height: number;
  contents?: Contents;
}

export function jar(label: Label, { radius, height, contents }: JarShape): string {
  const body = drum(radius, -height, 0);
  return group(
    `translate(0 ${(height - 640) / 2.4 - 16})`,
    floorShadow(radius, radius * TILT, 2),
    path(body, '#f1eee8'),
    sleeve(label, radius, -height + 22, -14),
    sheen(body),
    clipped(body, hollow(drum(radius + 30, -height - 20, -height + 4), 18, 0.4)),
    cap(label.look.band.color, radius + 8, -height - 74, -height),
    contents ? group('translate(226 76)', heap(contents, 88)) : '',
  );
}

const PLASTIC = '#f0ede6';

const CLOSURES = {
  cap: (color: string): string => cap(color, 74, -716, -612),
  pump: (color: string): string =>
    metal(drum(15, -730, -660)) +
    cap(color, 62, -672, -612) +
    rounded(7, path('M44-722v-30q0-14-16-14H-60q-60 2-84 30l10 16q30-16 90-12v10z', color)),
  spray: (color: string): string =>
    rounded(
      5,
      path('M-52-704q-10 60-62 92q-4 12 12 8q66-26 84-96z', PLASTIC),
      path(box(-146, -756, 44, 46, 8), PLASTIC),
    ) +
    cap(PLASTIC, 54, -672, -612) +
    rounded(9, path('M-108-768H30q70 6 88 66q0 12-16 10q-50-6-60 22H-36q-4-30-72-30z', color)),
};

export function bottle(label: Label, closure: keyof typeof CLOSURES, plastic: string): string {
  const body = `M-52-620v14C-60-580-160-590-160-490V-14A160 32 0 0 0 160-14V-490C160-590 60-580 52-606v-14z`;
  return (
    floorShadow(160, 30, -10) +
    path(body, plastic) +
    sleeve(label, 160, -496, -44) +
    sheen(body) +
    gleam('M-56-574Q-112-556-122-506', 12, 0.7) +
    CLOSURES[closure](label.look.band.color)
  );
}

/** Stands on its cap. */
export function tube(label: Label): string {
  const body = 'M-186-740H186v44C176-500 140-260 112-122Q0-84-112-122C-140-260-176-500-186-696z';
  return (
    floorShadow(104, 20, -8) +
    cap(PLASTIC, 104, -124, -10) +
    raised(
      4,
      clipped(
        body,
        group('translate(0 -690)', print(label, 282, 540)),
        sheen(body),
        faded(
          0.16,
          repeat(46, (rib) => line(`M${rib * 8 - 180}-740v40`, SHADE, 2)),
        ),
        hollow('M-190-692H190', 9),
        gleam('M-136-650Q-116-400-82-160', 16, 0.5),
        hollow('M170-560Q150-330 114-120', 40),
      ),
    )
  );
}

export function carton(label: Label): string {
  const { paper, band } = label.look;
  const front = box(-220, -660, 440, 660);
  return group(
    'translate(-50 -10)',
    hollow('M-214 0L220 10l112-52', 26, 0.55),
    path('M219-660l104-40V-52L219 0z', darker(paper, 0.32)),
    path('M219-184l104-50V-52L219 0z', darker(band.color, 0.32)),
    path('M-220-660l116-40H323l-104 41z', lighter(paper, 0.25)),
    clipped(front, group('translate(0 -660)', print(label, 440, 660))),
    gradient(
      front,
      [
        [0, WHITE, 0.16],
        [0.45, WHITE, 0],
        [1, SHADE, 0.16],
      ],
      { ...DOWNWARDS, x2: 0.6 },
    ),
    line('M-219-660H220V-2M220-660l102-40', WHITE, 2.5, { opacity: 0.5 }),
  );
}
