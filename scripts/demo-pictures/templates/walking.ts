import { icon } from '../artwork.ts';
import {
  BRASS,
  CREAM,
  darker,
  floorShadow,
  gleam,
  grained,
  hollow,
  lighter,
  metal,
  raised,
  rounded,
  SHADE,
  sheen,
  STEEL,
  wire,
} from '../light.ts';
import { box, clipped, group, line, oval, path, repeat } from '../svg.ts';

const STITCHES = { 'stroke-dasharray': '11 10', opacity: 0.8 };

/** A closed strap seen from a little above, its front edge at y = 130. */
function strap(color: string, width: number): string {
  const half = (sweep: number): string =>
    `M-340 0A340 130 0 0 ${sweep} 340 0v${width}A340 130 0 0 ${1 - sweep} -340 ${width}z`;
  const edge = (y: number, sweep: number): string => `M-340 ${y}A340 130 0 0 ${sweep} 340 ${y}`;
  const stitched = (sweep: number): string =>
    clipped(half(sweep), line(edge(14, sweep) + edge(width - 14, sweep), CREAM, 3, STITCHES));
  return (
    hollow(oval(8, width + 8, 326, 128), 26, 0.4) +
    grained(0.16, path(half(1), darker(color, 0.35))) +
    stitched(1) +
    sheen(half(1)) +
    line(edge(0, 1), lighter(color, 0.15), 8) +
    grained(0.16, path(half(0), color)) +
    stitched(0) +
    sheen(half(0)) +
    line(edge(0, 0), lighter(color, 0.3), 8)
  );
}

export function dogCollar(color: string): string {
  const hole = (index: number): string =>
    path(oval(110 + index * 52, 172 - index * 7 - index * index * 2.4, 6, 8), darker(color, 0.7));
  return group(
    'translate(0 -500)',
    strap(color, 100),
    repeat(4, hole),
    group(
      'translate(-160 164) skewY(12)',
      raised(
        5,
        rounded(4, path(box(-92, -56, 30, 112, 6), darker(color, 0.12))),
        wire(box(-36, -62, 84, 124, 22), BRASS, 15),
        wire('M-36 0H26', BRASS, 11),
      ),
    ),
    raised(
      6,
      wire('M-6 186v30a30 30 0 0 0 60 0v-32', BRASS, 12),
      wire(oval(24, 262, 9, 20), BRASS, 7),
      rounded(5, metal(oval(24, 346, 72), BRASS)),
    ),
    group(
      'translate(24 346)',
      line(oval(0, 0, 60), darker(BRASS, 0.35), 2),
      icon('paw-print', 76, darker(BRASS, 0.5)),
    ),
  );
}

export function catCollar(color: string): string {
  const flower = (index: number): string => {
    const angle = ((index + 1) / 12) * Math.PI;
    return group(
      `translate(${340 * Math.cos(angle)} ${130 * Math.sin(angle) + 36}) scale(${Math.sin(angle)} 1)`,
      icon('jasmine', 32, CREAM),
    );
  };
  return group(
    'translate(0 -480) scale(.95)',
    strap(color, 72),
    repeat(11, flower),
    group(
      'translate(-196 142) skewY(15)',
      raised(
        4,
        rounded(5, path(box(-50, -44, 100, 88, 20), '#39405a')),
        line('M0-42v84', SHADE, 3),
      ),
    ),
    raised(
      6,
      wire(oval(0, 214, 12, 28), BRASS, 8),
      rounded(22, path(oval(0, 300, 66), lighter(BRASS, 0.15))),
    ),
    wire('M-66 294Q0 318 66 294', BRASS, 8),
    line('M0 336v28', SHADE, 7),
    path(oval(0, 334, 9), SHADE),
    gleam('M-36 274q8-16 26-20', 10, 0.95),
  );
}

export function leash(color: string): string {
  const rope = (d: string): string =>
    raised(
      7,
      rounded(
        7,
        line(d, color, 32),
        line(d, darker(color, 0.3), 32, {
          'stroke-dasharray': '3 11',
          'stroke-linecap': 'butt',
          opacity: 0.6,
        }),
        line(d, CREAM, 7, { 'stroke-dasharray': '5 23', transform: 'translate(4 4)' }),
        line(d, CREAM, 7, {
          'stroke-dasharray': '5 23',
          'stroke-dashoffset': 14,
          transform: 'translate(-5 -5)',
        }),
      ),
    );
  const binding = (x: number, y: number, width: number): string =>
    raised(
      4,
      rounded(7, path(box(x - width / 2, y, width, 84, 10), '#8a5229')),
      line(`M${x} ${y + 10}v66`, CREAM, 2.5, STITCHES),
    );
  return group(
    'translate(0 -380)',
    repeat(3, (turn) =>
      rope(oval(-4 + turn * 6, -110 + turn * 16, 232 - turn * 32, 226 - turn * 24)),
    ),
    rope('M40-334C-170-350-280-210-262-40S-230 60-232 100'),
    rope('M-246 130C-330 290-300 370-230 366S-160 270-218 130'),
    binding(-232, 62, 72),
    rope('M-40-296C170-330 262-200 258-40V110'),
    binding(258, 80, 48),
    group(
      'translate(258 164)',
      raised(
        6,
        wire(oval(0, 22, 30, 24), STEEL, 12),
        rounded(4, metal(box(-17, 44, 34, 84, 9))),
        wire('M8 124q34 30 26 62a35 35 0 0 1-68-10', STEEL, 16),
        wire('M-10 124l-22 44M-16 84h-12', STEEL, 10),
      ),
    ),
  );
}

export function carrier(color: string): string {
  const shell = '#ece5d8';
  const door = box(-286, -440, 290, 370, 54);
  const vent = (index: number): string =>
    path(box(100 + index * 42, -436 + index * 4, 18, 120 - index * 5, 9), darker(color, 0.72));
  return group(
    'translate(0 -80)',
    floorShadow(320, 22, -6),
    rounded(7, line('M-90-516v-46q0-26 28-26H82q28 0 28 26v46', '#39405a', 28)),
    rounded(20, path('M-350-260H350L326-70q-6 44-50 50L40 4H-270q-54 0-60-56z', shell)),
    rounded(20, path('M-350-260l20-180q10-80 96-84H30l216 14q74 6 84 74l20 176z', color)),
    hollow('M44-490q18 100 20 230T44-20', 26, 0.24),
    gleam('M-270-490q20-12 60-12H10', 12),
    repeat(5, vent),
    raised(5, rounded(5, path(box(-362, -274, 724, 28, 12), darker(color, 0.12)))),
    repeat(2, (index) =>
      raised(3, rounded(4, path(box(120 + index * 130, -292, 44, 66, 9), '#39405a'))),
    ),
    path(door, '#211c26'),
    clipped(
      door,
      rounded(20, path(oval(-140, -80, 190, 62), '#6b5f66')),
      repeat(7, (bar) => wire(`M${-256 + bar * 38}-440v380M-290 ${-400 + bar * 50}h300`, STEEL, 6)),
    ),
    wire(door, STEEL, 13),
    raised(4, rounded(5, path(box(-34, -300, 54, 90, 14), '#39405a'))),
    group('translate(196 -136)', icon('paw-print', 76, darker(shell, 0.2))),
  );
}
