import { expect, test } from 'vitest';
import { colorName, colorNameAmong } from '#domain/catalogue/color-names.ts';
import { colorMessages } from '#domain/messages/colors.ts';

test.each(
  Object.entries({
    '#000000': 'Noir',
    '#ffffff': 'Blanc',
    '#808080': 'Gris',
    '#d3d3d3': 'Gris clair',
    '#ff0000': 'Rouge',
    '#800020': 'Bordeaux',
    '#ffc0cb': 'Rose',
    '#ff8c00': 'Orange',
    '#8b4513': 'Marron',
    '#e8d8b8': 'Beige',
    '#ffd700': 'Jaune',
    '#228b22': 'Vert',
    '#40e0d0': 'Turquoise',
    '#1F5FA8cc': 'Bleu',
    '#000080': 'Bleu marine',
    '#800080': 'Violet',
  }),
)('%s is %s', (color, name) => {
  expect(colorName(color, colorMessages)).toBe(name);
});

test('colours that would share a name are numbered', () => {
  const colors = ['#1f5fa8', '#ff0000', '#0000ff'];
  expect(colors.map((color) => colorNameAmong(color, colors, colorMessages))).toEqual([
    'Bleu 1',
    'Rouge',
    'Bleu 2',
  ]);
});
