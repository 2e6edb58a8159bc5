import { icon, text } from '../artwork.ts';
import {
  blurred,
  CREAM,
  darker,
  floorShadow,
  gleam,
  grained,
  hollow,
  INK,
  lighter,
  raised,
  rounded,
  SHADE,
  STEEL,
  WHITE,
} from '../light.ts';
import { box, clipped, faded, group, line, mirrored, oval, path, repeat } from '../svg.ts';

export function ball(color: string): string {
  const outline = oval(0, 0, 290);
  const seam = 'M-210-230C-90-130-90 130-210 230';
  return (
    floorShadow(170, 20, -76) +
    group(
      'translate(0 -366)',
      rounded(
        76,
        grained(
          0.1,
          clipped(
            outline,
            path(outline, color),
            group(
              'rotate(-24)',
              mirrored(line(seam, darker(color, 0.35), 28), line(seam, CREAM, 19)),
              group('translate(0 -36)', icon('paw-print', 130, darker(color, 0.4))),
              text('SLOUGHI', { font: 'bold', size: 44, color: darker(color, 0.4), y: 84 }),
            ),
          ),
        ),
      ),
      blurred(26, path(oval(-110, -150, 62, 44), WHITE, 0.5)),
    )
  );
}

export function bone(color: string): string {
  const outline =
    'M-190-62H190C200-170 360-176 364-76q0 50-36 76q36 26 36 76C360 176 200 170 190 62H-190C-200 170-360 176-364 76q0-50 36-76q-36-26-36-76C-360-176-200-170-190-62z';
  const nub = (index: number): string =>
    path(oval(232 + (index % 3) * 40, -92 + Math.floor(index / 3) * 46, 10), lighter(color, 0.12));
  return group(
    'translate(0 -380) rotate(-24)',
    raised(18, rounded(34, path(outline, color))),
    raised(3, rounded(3, mirrored(repeat(15, (index) => (index === 8 ? '' : nub(index)))))),
    text('SLOUGHI', { font: 'bold', size: 58, color: lighter(color, 0.3), y: 22 }),
    text('SLOUGHI', { font: 'bold', size: 58, color: darker(color, 0.35), y: 19 }),
    gleam('M-160-42H160M-330-104q24-32 66-26M230-104q24-32 66-26', 10, 0.55),
  );
}

export function mouse(color: string): string {
  const ear = (x: number, y: number): string =>
    raised(
      6,
      rounded(
        10,
        grained(0.3, path(oval(x, y, 66, 76), color), path(oval(x - 6, y + 6, 42, 52), '#f3b9b0')),
      ),
    );
  return group(
    'translate(-10 -210)',
    floorShadow(250, 22, -6),
    rounded(
      5,
      line('M230-80C380-70 390-230 300-290S220-440 330-440', '#d5b583', 18),
      line('M230-80C380-70 390-230 300-290S220-440 330-440', '#8a6a3c', 18, {
        'stroke-dasharray': '3 11',
        'stroke-linecap': 'butt',
      }),
    ),
    ear(-170, -270),
    rounded(
      46,
      grained(
        0.34,
        path(
          'M-330-70C-250-170-130-310 50-310S290-170 272-80Q256 4 60 4C-120 4-290-10-330-70z',
          lighter(color, 0.12),
        ),
      ),
    ),
    line('M-290-66Q0 0 250-76', CREAM, 4, { 'stroke-dasharray': '14 14', opacity: 0.8 }),
    ear(-70, -250),
    rounded(7, path(oval(-326, -74, 27, 24), '#e78a8f'), path(oval(-196, -140, 17), INK)),
    path(oval(-202, -146, 5), WHITE),
    line('M-280-84q40-20 110-10M-280-76q50 4 104 34M-284-68q20 40 70 70', darker(color, 0.6), 3),
  );
}

export function brush(color: string): string {
  const wood =
    'M0-400C110-400 160-310 160-190S60-10 40 60C30 130 56 240 54 340q-4 64-54 64t-54-64C-56 240-30 130-40 60-60-10-160-70-160-190S-110-400 0-400z';
  const pin = (index: number): string => {
    const reach = Math.sqrt(index / 95);
    const [x, y] = [108 * reach * Math.cos(index * 2.4), 150 * reach * Math.sin(index * 2.4) - 204];
    return (
      line(`M${x} ${y}l${x / 9 - 16}-14`, STEEL, 4) + path(oval(x + x / 9 - 16, y - 14, 6), CREAM)
    );
  };
  return group(
    'translate(10 -380) rotate(38)',
    raised(
      14,
      rounded(
        16,
        clipped(
          wood,
          path(wood, '#dcae72'),
          faded(
            0.22,
            repeat(18, (vein) =>
              line(
                `M${vein * 19 - 170}-400q${20 - vein * 2} 300 0 500t6 320`,
                '#95602c',
                1 + (vein % 3),
              ),
            ),
          ),
          path(box(-70, 130, 140, 180), color),
        ),
      ),
    ),
    line(oval(0, -204, 130, 168), '#7d5125', 6),
    rounded(30, path(oval(0, -204, 128, 166), color)),
    raised(3, repeat(96, pin)),
    path(oval(0, 358, 14), SHADE, 0.7),
    hollow('M-50 130H50M-54 310H54', 3, 0.5),
    group(
      'translate(0 220) rotate(-90)',
      text('Halfa', { font: 'serif', size: 50, color: CREAM, y: 16 }),
    ),
  );
}
