import { icon, mascot, text } from '../artwork.ts';
import {
  darker,
  DOWNWARDS,
  floorShadow,
  gleam,
  gradient,
  hollow,
  lighter,
  rounded,
  sheen,
  WHITE,
  wire,
} from '../light.ts';
import {
  box,
  clipped,
  drum,
  faded,
  group,
  line,
  mirrored,
  oval,
  path,
  randomNumbers,
  repeat,
  TILT,
} from '../svg.ts';
import { heap, PEBBLES } from './heap.ts';

const FRAME = '#343c52';

function waterweed(x: number, height: number, color: string): string {
  const random = randomNumbers(height);
  return repeat(9, (blade) => {
    const [lean, rise] = [(blade - 4) * 17, height * (0.55 + random() * 0.45)];
    return path(
      `M${x + blade * 4}-70q${lean - 30} ${-rise / 2} ${lean} ${-rise}q4 ${rise / 2} ${10 - lean} ${rise}z`,
      darker(color, random() * 0.35),
    );
  });
}

export function aquarium(): string {
  const front = box(-360, -450, 620, 430);
  const side = 'M260-450l104-40V-76L260-20z';
  return group(
    'translate(0 -110)',
    hollow('M-350 8H262l104-56', 26, 0.55),
    gradient(
      side,
      [
        [0, '#5fb7cf'],
        [1, '#175b86'],
      ],
      DOWNWARDS,
    ),
    path('M260-90l104-52v70L260-20z', '#968b7b'),
    gradient(
      front,
      [
        [0, '#c4f0f5'],
        [0.3, '#5cc0df'],
        [1, '#1f78b0'],
      ],
      DOWNWARDS,
    ),
    clipped(
      front,
      gleam('M-200-450l-70 300M-40-450l-20 280M110-450l40 260', 40, 0.2),
      rounded(8, path(box(184, -440, 56, 190, 12), FRAME)),
      waterweed(-290, 320, '#4fae62'),
      waterweed(130, 260, '#79c257'),
      waterweed(-190, 170, '#c9684a'),
      rounded(18, path('M-90-60q0-110 70-116t80 116z', '#8d8a8c')),
      rounded(12, path('M20-60q10-70 56-62t40 62z', '#a8a095')),
      path(box(-360, -66, 620, 50), '#8a7f74'),
      repeat(9, (index) =>
        group(
          `translate(${index * 80 - 360} -18)`,
          heap({ ...PEBBLES, size: 8 + (index % 3) }, 100),
        ),
      ),
      group('translate(-90 -290) scale(1.1)', mascot('fish')),
      group('translate(70 -230) scale(-.7 .7)', mascot('fish')),
      group('translate(80 -350)', icon('tropical-fish', 70, '#ffd23f')),
      repeat(6, (index) =>
        line(oval(166 + (index % 2) * 9, -280 - index * 22, 3 + index / 2), WHITE, 1.5),
      ),
      line('M-360-418H260', WHITE, 3, { opacity: 0.7 }),
      path('M-300-450h130L-330-20h-130zM-140-450h30L-270-20h-30z', WHITE, 0.13),
    ),
    line(front + side, '#c9f2ee', 4, { opacity: 0.8 }),
    path('M-366-490l112-38H370l-106 39z', lighter(FRAME, 0.25)),
    path('M262-490l108-38v42l-108 42zM262-24l108-56v30L262 8z', darker(FRAME, 0.25)),
    rounded(4, path(box(-366, -492, 632, 48, 4), FRAME), path(box(-366, -24, 632, 32, 4), FRAME)),
    group('translate(-50 0)', text('GALITE', { font: 'bold', size: 28, color: WHITE, y: -458 })),
  );
}

export function cage(color: string): string {
  const radius = 236;
  const bar = (angle: number): string => {
    const [x, y] = [radius * Math.cos(angle), radius * TILT * Math.sin(angle)];
    return `M${x} ${y - 60}V${y - 380}C${x * 1.3} ${y - 560} ${x * 0.5} ${y / 2 - 630} 0-690`;
  };
  const bars = (from: number): string =>
    wire(
      repeat(15, (index) => bar(from + (index * Math.PI) / 14)),
      color,
      5,
    );
  const hoop = (y: number, sweep: number): string =>
    `M${-radius} ${y}A${radius} ${radius * TILT} 0 0 ${sweep} ${radius} ${y}`;
  const hoops = (sweep: number): string =>
    wire([-130, -320, -380].map((y) => hoop(y, sweep)).join(''), color, 9);
  const scroll = (index: number): string => {
    const angle = ((index + 0.5) / 7) * Math.PI;
    return group(
      `translate(${radius * Math.cos(angle)} ${radius * TILT * Math.sin(angle) - 350}) scale(${Math.sin(angle)} 1)`,
      mirrored(wire('M0 26C10-30 50-30 48 0S16 22 22 2q6-10 12 0', color, 5)),
    );
  };
  const tray = drum(radius + 12, -66, -6);
  return group(
    'translate(0 -14) scale(.97)',
    floorShadow(radius + 10, 48, -2),
    path(oval(0, -66, radius + 12, 50), darker(color, 0.2)),
    path(oval(0, -62, radius - 4, 42), '#e8d8b4'),
    faded(0.55, bars(Math.PI), hoops(1)),
    wire('M-230-190H230M-232-440H232', '#c8955a', 13),
    group('translate(20 -452) scale(1.2)', mascot('bird')),
    bars(0),
    hoops(0),
    repeat(7, scroll),
    wire('M-54-84v-110a54 54 0 0 1 108 0v110z', color, 9),
    path(tray, color),
    sheen(tray),
    wire(hoop(-64, 0), color, 10),
    rounded(4, path(oval(0, 14, 13), '#e5c06a')),
    wire(oval(0, -744, 28), color, 9),
    rounded(8, path(oval(0, -696, 24), color)),
  );
}
