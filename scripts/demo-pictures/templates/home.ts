import { icon, text } from '../artwork.ts';
import {
  blurred,
  CREAM,
  darker,
  DOWNWARDS,
  floorShadow,
  gleam,
  gradient,
  grained,
  hollow,
  lighter,
  metal,
  mix,
  raised,
  rounded,
  SHADE,
  sheen,
  STEEL,
  wire,
} from '../light.ts';
import { box, clipped, drum, faded, group, line, mirrored, oval, path, repeat } from '../svg.ts';

function brandTag(x: number, y: number): string {
  return group(
    `translate(${x} ${y})`,
    raised(2, path(box(-48, -22, 96, 44, 5), '#9a6133')),
    text('Halfa', { font: 'serif', size: 28, color: CREAM, y: 10 }),
  );
}

export function dogBed(color: string): string {
  const cushion = mix(CREAM, color, 0.04);
  const front =
    'M-384-190C-390-270-300-290-270-230C-230-150-150-130 0-130S230-150 270-230C300-290 390-270 384-190C392-40 300 30 0 30S-392-40-384-190z';
  const tuft = (x: number, y: number): string =>
    hollow(`M${x - 24} ${y}h48`, 20, 0.18) + path(oval(x, y, 8, 5), darker(cushion, 0.35));
  return group(
    'translate(0 -190)',
    floorShadow(340, 50, -14),
    rounded(36, grained(0.16, path('M-380-180C-400-370-260-440 0-440S400-370 380-180z', color))),
    blurred(18, path(oval(0, -230, 290, 110), SHADE, 0.5)),
    mirrored(hollow('M-110-428q10 50 20 100M-270-384q26 40 44 84', 9)),
    rounded(28, grained(0.1, path(oval(0, -196, 292, 118), cushion))),
    tuft(-120, -220),
    tuft(120, -220),
    tuft(0, -256),
    tuft(0, -176),
    raised(6, rounded(36, grained(0.16, path(front, color)))),
    mirrored(
      line('M-374-200C-340-90-200-66 0-66', lighter(color, 0.55), 6),
      hollow('M-250-84q-14 40-4 80M-110-56q-8 40 0 76', 9, 0.25),
    ),
    brandTag(0, -18),
  );
}

export function catBed(color: string): string {
  const plush = lighter(color, 0.2);
  const pleat = (index: number): string => {
    const [x, y] = [Math.cos((index * Math.PI) / 8 + 0.2), Math.sin((index * Math.PI) / 8 + 0.2)];
    return `M${x * 220} ${y * 84 - 260}Q${x * 370} ${y * 130 - 300} ${x * 366} ${y * 200 - 190}`;
  };
  const outline = 'M-376-210C-376-360-200-416 0-416S376-360 376-210 250 20 0 20-376-60-376-210z';
  const nest = oval(0, -262, 226, 88);
  return group(
    'translate(0 -180)',
    floorShadow(300, 50, -22),
    rounded(
      50,
      grained(
        0.3,
        clipped(
          outline,
          path(outline, plush),
          gleam(oval(0, -244, 290, 128), 50, 0.25),
          hollow(repeat(16, pleat), 11, 0.3),
        ),
      ),
    ),
    clipped(
      nest,
      path(nest, darker(plush, 0.5)),
      rounded(26, grained(0.16, path(oval(0, -226, 214, 84), CREAM))),
      hollow(nest, 24, 0.45),
    ),
    brandTag(96, -56),
  );
}

export function steelBowl(color: string): string {
  const base = 'M-290-250L-366-20A366 96 0 0 0 366-20L290-250z';
  const basin = oval(0, -256, 264, 76);
  return group(
    'translate(0 -240)',
    floorShadow(366, 96, -6),
    path('M-366-24v12A366 96 0 0 0 366-12v-12z', '#2b2a33'),
    path(base, color),
    sheen(base),
    gleam('M-224-170l-40 170', 16),
    text('SLOUGHI', { font: 'bold', size: 64, color: CREAM, y: -14 }),
    group('translate(0 -108)', icon('paw-print', 64, CREAM)),
    raised(5, metal(oval(0, -254, 302, 94), lighter(STEEL, 0.3))),
    metal(basin, darker(STEEL, 0.2)),
    clipped(basin, metal(oval(0, -180, 190, 56), lighter(STEEL, 0.35)), hollow(basin, 16, 0.3)),
    wire(oval(0, -254, 300, 93), lighter(STEEL, 0.3), 7),
  );
}

export function ceramicBowl(color: string): string {
  const body = 'M-350-280C-346-110-270 20 0 20S346-110 350-280z';
  const basin = oval(0, -280, 330, 100);
  const motif = (index: number): string => {
    const angle = ((index + 0.5) / 9) * Math.PI;
    return group(
      `translate(${-318 * Math.cos(angle)} ${104 * Math.sin(angle) - 204}) skewY(${26 * Math.cos(angle)}) scale(${Math.sin(angle)} 1)`,
      line('M0-52L52 0 0 52-52 0z', color, 5),
      icon('jasmine', 62, color),
      path(oval(0, 0, 8) + oval(54, -34, 7) + oval(54, 34, 7), '#e5a52b'),
    );
  };
  return group(
    'translate(0 -200)',
    floorShadow(190, 36, 8),
    path(drum(180, -30, 6), '#b5693c'),
    sheen(drum(180, -30, 6)),
    rounded(
      30,
      clipped(
        body,
        path(body, '#fdf8ee'),
        repeat(9, motif),
        line('M-350-130A350 124 0 0 0 350-130', color, 34),
        gleam('M-290-180q20 70 70 110', 14, 0.9),
      ),
    ),
    rounded(5, path(oval(0, -280, 352, 114), color)),
    gradient(
      basin,
      [
        [0, '#d9d0c0'],
        [1, '#fffdf6'],
      ],
      { ...DOWNWARDS, x2: 0.7 },
    ),
    clipped(
      basin,
      line(oval(0, -256, 310, 96), color, 9, { 'stroke-dasharray': '0 24' }),
      line(oval(0, -206, 190, 62), color, 5),
      group('translate(0 -218) scale(1 .4)', icon('double-fish', 170, color)),
      gleam('M170-340q70 14 110 44', 10, 0.9),
    ),
  );
}

export function catTree(color: string): string {
  const plush = (outline: string, depth: number): string =>
    rounded(depth, grained(0.28, path(outline, lighter(color, 0.15))));
  const post = (x: number, top: number, bottom: number): string => {
    const turn = (index: number): string =>
      line(`M-30 ${top + index * 8}q30 12 60 2`, '#8a6a3c', 2);
    const outline = drum(30, top, bottom);
    return group(
      `translate(${x} 0)`,
      path(outline, '#e0c490'),
      clipped(
        outline,
        faded(0.6, repeat(Math.ceil((bottom - top) / 8), turn)),
        hollow(`M-30 ${top + 14}h60`, 26, 0.5),
      ),
      sheen(outline),
    );
  };
  const shelf = (x: number, y: number, width: number): string =>
    plush(box(x - width / 2, y - 10, width, 42, 18), 9) +
    grained(
      0.25,
      path(
        `M${x - width / 2 + 4} ${y + 2}l30-34H${x + width / 2 - 34}l30 34z`,
        lighter(color, 0.36),
      ),
    );
  const entrance = 'M-172-56v-88a68 68 0 0 1 136 0v88z';
  return (
    floorShadow(290, 16, 4) +
    shelf(0, -22, 580) +
    post(176, -430, -36) +
    raised(4, plush(box(-244, -290, 280, 260, 22), 18)) +
    path(entrance, darker(color, 0.78)) +
    clipped(entrance, plush(oval(-104, -52, 80, 26), 8)) +
    line(entrance, CREAM, 10) +
    shelf(-104, -290, 310) +
    post(-104, -660, -304) +
    shelf(150, -440, 270) +
    line('M258-410v120', '#b99a66', 4) +
    rounded(10, grained(0.3, path(oval(258, -270, 27), '#c8562f'))) +
    plush('M-264-710v24c0 66 320 66 320 0v-24z', 14) +
    plush(oval(-104, -712, 162, 42), 10) +
    blurred(3, path(oval(-104, -712, 120, 22), darker(color, 0.3))) +
    path(oval(-104, -705, 104, 14), CREAM, 0.9)
  );
}
