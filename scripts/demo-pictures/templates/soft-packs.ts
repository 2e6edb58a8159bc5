import { type Label, print } from '../label.ts';
import {
  blurred,
  darker,
  floorShadow,
  gleam,
  gradient,
  hollow,
  rounded,
  SHADE,
  WHITE,
} from '../light.ts';
import { box, clipped, faded, group, line, mirrored, path, repeat } from '../svg.ts';
import { type Contents, heap } from './heap.ts';

/** A fold: a lit ridge above a shaded valley, both tapering from (x, y). */
function crease(x: number, y: number, dx: number, dy: number): string {
  const sliver = (side: number): string =>
    `M${x} ${y}q${dx * 0.3} ${dy * 0.6} ${dx} ${dy}Q${x + dx * 0.3 + side} ${y + dy * 0.6 + side * 0.4} ${x + side} ${y}z`;
  return blurred(3, path(sliver(-14), WHITE, 0.3), path(sliver(16), SHADE, 0.2));
}

function bulge(outline: string): string {
  return gradient(outline, [
    [0, SHADE, 0.22],
    [0.07, WHITE, 0.04],
    [0.16, WHITE, 0.2],
    [0.36, WHITE, 0],
    [0.72, SHADE, 0.03],
    [1, SHADE, 0.3],
  ]);
}

function seal(halfWidth: number, top: number): string {
  return repeat(
    5,
    (rib) =>
      line(`M${-halfWidth} ${top + 7 + rib * 6}H${halfWidth}`, SHADE, 1.5, { opacity: 0.16 }) +
      line(`M${-halfWidth} ${top + 9 + rib * 6}H${halfWidth}`, WHITE, 1, { opacity: 0.2 }),
  );
}

/** A gusseted sack, turned a little to show its side. */
export function bag(label: Label, contents: Contents): string {
  const face =
    'M-222-730H214l2 44C204-600 222-480 220-330S226-90 210-14Q208 4 180 6Q0 16-196 4Q-222 2-224-18C-240-110-232-220-232-340S-214-600-224-686z';
  const side = 'M200-700l16 10C240-620 280-560 282-440S292-130 280-44Q276-26 204 0z';
  const { paper, band } = label.look;
  return group(
    'translate(-34 -14)',
    group('translate(24 0)', floorShadow(250, 20, -6)),
    clipped(
      side,
      path(side, darker(paper, 0.3)),
      path('M200-180l100-24V10H200z', darker(band.color, 0.3)),
      hollow('M222-670Q256-520 254-130l-34 110m34-110l26 84', 12, 0.5),
      gleam('M276-480q8 200 4 380', 8, 0.25),
    ),
    rounded(
      9,
      clipped(
        face,
        group('translate(-4 -672)', print(label, 450, 660)),
        bulge(face),
        seal(230, -730),
        hollow('M-230-678Q0-668 230-678', 14, 0.3),
        gleam('M-190-640Q0-618 180-640', 26, 0.2),
        crease(-222, -684, 70, 130),
        crease(212, -684, -64, 150),
        crease(-228, -10, 70, -110),
        crease(206, -8, -60, -130),
        crease(-236, -400, 50, 80),
        crease(216, -300, -44, 70),
        gleam('M-196-540Q-210-330-200-130', 12, 0.35),
        hollow('M-230 4Q0 20 230 2', 40, 0.3),
      ),
    ),
    group('translate(262 40)', heap(contents, 108)),
  );
}

/** A stand-up pouch of foil. */
export function pouch(label: Label, contents?: Contents): string {
  const outline =
    'M-222-690H222q16 0 16 16v44l-9 6 9 6C236-420 226-200 204-22Q200-4 170 0Q0 22-170 0Q-200-4-204-22C-226-200-236-420-238-618l9-6-9-6v-44q0-16 16-16z';
  const seam = 'M-216-646C-214-420-206-200-186-20';
  return group(
    'translate(0 -16)',
    floorShadow(200, 18),
    rounded(
      5,
      clipped(
        outline,
        group('translate(0 -632)', print(label, 410, 620)),
        bulge(outline),
        seal(240, -688),
        faded(0.16, path(box(-240, -650, 480, 3), SHADE)),
        mirrored(hollow(seam, 7, 0.34), crease(-214, -640, 70, 90), crease(-190, -14, 64, -100)),
        gleam('M-180-540Q-184-330-160-130', 20, 0.42),
        gleam('M188-520Q186-330 170-170', 8, 0.25),
        hollow('M-200-4Q0 26 200-4', 36, 0.32),
      ),
    ),
    contents ? group('translate(226 40)', heap(contents, 96)) : '',
  );
}
