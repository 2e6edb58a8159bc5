// Every brand is invented. Each turns a product's colour into the look of its pack.
import { type FontName, icon, type IconName, mascot } from './artwork.ts';
import { CREAM, darker, lighter, mix, WHITE } from './light.ts';
import { clipped, faded, group, line, oval, path, repeat } from './svg.ts';

export interface Look {
  name: string;
  tagline: string;
  font: FontName;
  paper: string;
  ink: string;
  /** Covers 1000 × 1000 around the emblem. */
  pattern: string;
  /** About 260 across, centred on the origin. */
  emblem: string;
  band: { color: string; ink: string; edge: string };
}

const GOLD = '#e6c176';
const NAVY = '#1e4a94';
const ARCH = 'M-112 130V-18a112 112 0 0 1 224 0V130z';

// The top edge of the band that carries the product's name, from x = -600 to 600.
const STRAIGHT = 'h1200';
const SCALLOPED = 'q20-22 40 0'.repeat(30);
const WAVY = 'q25-18 50 0t50 0'.repeat(12);
const SLANTED = 'v40l1200-90';
const CURVED = 'v-90q600 190 1200 0';

function tiled(step: number, opacity: number, tile: string): string {
  const count = Math.ceil(1000 / step);
  const cell = (index: number): string => {
    const row = Math.floor(index / count);
    return group(
      `translate(${((index % count) + (row % 2) / 2) * step - 500} ${row * step - 500})`,
      tile,
    );
  };
  return faded(opacity, repeat(count * count, cell));
}

export function byrsa(color: string, animal: IconName): Look {
  return {
    name: 'BYRSA',
    tagline: 'RECETTES DE CARTHAGE',
    font: 'serif',
    paper: color,
    ink: GOLD,
    pattern: tiled(50, 0.13, line('M0-25L25 0 0 25-25 0zM0-4v8', GOLD, 1.5)),
    emblem:
      path(ARCH, GOLD) +
      group('scale(.92)', line(ARCH, color, 2)) +
      group('translate(0 22)', icon(animal, 172, darker(color, 0.25))),
    band: { color: CREAM, ink: color, edge: STRAIGHT },
  };
}

export function sloughi(color: string): Look {
  return {
    name: 'SLOUGHI',
    tagline: "L'ÉNERGIE DU GRAND AIR",
    font: 'bold',
    paper: color,
    ink: WHITE,
    pattern: repeat(14, (ray) =>
      group(`rotate(${(ray * 360) / 14})`, path('M0 0l-80-700h160z', WHITE, 0.09)),
    ),
    emblem:
      path(oval(0, 0, 130), CREAM) +
      clipped(
        oval(0, 0, 122),
        path(oval(0, 0, 122), lighter(color, 0.7)),
        group('translate(6 330) scale(1.68)', mascot('dog')),
      ),
    band: { color: '#5a3424', ink: WHITE, edge: SLANTED },
  };
}

export function darMinou(color: string): Look {
  return {
    name: 'Dar Minou',
    tagline: 'COMME À LA MAISON',
    font: 'script',
    paper: color,
    ink: WHITE,
    pattern: tiled(72, 0.14, group('rotate(-20)', icon('paw-print', 28, WHITE))),
    emblem:
      repeat(20, (petal) => group(`rotate(${petal * 18})`, path(oval(0, -114, 20), CREAM))) +
      clipped(
        oval(0, 0, 118),
        path(oval(0, 0, 118), '#fbdc8e'),
        group('translate(-4 256) scale(1.58)', mascot('cat')),
      ),
    band: { color: CREAM, ink: darker(color, 0.25), edge: SCALLOPED },
  };
}

export function kerkena(color: string, animal: IconName): Look {
  return {
    name: 'Kerkena',
    tagline: 'LE GOÛT DU LARGE',
    font: 'serif',
    paper: '#f6eedd',
    ink: NAVY,
    pattern: tiled(46, 0.2, line('M-14 0q7-8 14 0t14 0', '#3f86e0', 2.5)),
    emblem:
      path(oval(0, 0, 124), color) +
      line(oval(0, 0, 113), CREAM, 4, { 'stroke-dasharray': '0 11' }) +
      group('translate(0 -16)', icon(animal, 142, CREAM)) +
      group('translate(0 80)', icon('double-fish', 44, CREAM)),
    band: { color: NAVY, ink: CREAM, edge: WAVY },
  };
}

export function hakim(color: string, animal: IconName): Look {
  return {
    name: 'hakim+',
    tagline: 'SOIN ET NUTRITION',
    font: 'bold',
    paper: '#f8fafb',
    ink: darker(color, 0.2),
    pattern: tiled(44, 0.13, line('M-5 0H5M0-5V5', color, 2.5)),
    emblem:
      path(oval(0, 0, 118), lighter(color, 0.84)) +
      line('M0-118A118 118 0 1 1-118 0', color, 8) +
      icon(animal, 156, color),
    band: { color, ink: WHITE, edge: CURVED },
  };
}

export function nesri(color: string, animal: IconName): Look {
  const flower = (index: number): string =>
    group(
      `rotate(${index * 30}) translate(0 -114)`,
      index % 2 ? icon('olive', 42, '#5c8050') : icon('jasmine', 42, color),
    );
  return {
    name: 'nesri',
    tagline: 'SOINS DU CAP BON',
    font: 'serif',
    paper: mix(CREAM, color, 0.16),
    ink: darker(color, 0.35),
    pattern: tiled(110, 0.45, icon('jasmine', 46, WHITE)),
    emblem:
      path(oval(0, 0, 114), CREAM) + repeat(12, flower) + icon(animal, 132, darker(color, 0.35)),
    band: { color: darker(color, 0.15), ink: CREAM, edge: STRAIGHT },
  };
}

export function galite(color: string, figure: string): Look {
  return {
    name: 'GALITE',
    tagline: 'AQUARIOPHILIE',
    font: 'bold',
    paper: color,
    ink: WHITE,
    pattern: tiled(84, 0.2, line(oval(0, 0, 11) + oval(22, -26, 5), WHITE, 2)),
    emblem:
      path(oval(0, 0, 124), WHITE) +
      path(oval(0, 0, 116), lighter('#2aa6d8', 0.65)) +
      clipped(oval(0, 0, 116), group('translate(-20 56)', icon('algae', 170, '#63bfa6'))) +
      figure,
    band: { color: '#ffd23f', ink: NAVY, edge: WAVY },
  };
}

export function maknine(color: string, figure: string): Look {
  return {
    name: 'Maknine',
    tagline: 'GRAINETIER DES OISEAUX',
    font: 'script',
    paper: '#dcb984',
    ink: darker(color, 0.35),
    pattern: tiled(120, 0.13, icon('wheat', 80, '#6b4216')),
    emblem: path(ARCH, color) + group('scale(.93)', path(ARCH, CREAM)) + figure,
    band: { color, ink: CREAM, edge: SCALLOPED },
  };
}
