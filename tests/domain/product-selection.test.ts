import { expect, test } from 'vitest';
import { fitSelection } from '#domain/catalogue/product-selection.ts';

const collar = {
  _id: 'collar',
  name: 'Collier',
  promotion: 0,
  sizes: ['S', 'M', 'L'],
  sizesPrices: [10, 12, 14],
  sizesStock: [5, 2, 0],
  countInStock: 7,
  hasColors: true,
  images: ['/red', '/blue', ''],
  imagesColors: ['#ff0000', '#0000ff', '#000000'],
};

test('starts with one unit of the first size and colour', () => {
  expect(fitSelection(collar, {}, 2)).toEqual({ size: 'S', color: '#ff0000', picture: 0, qty: 1 });
});

test('shows the picture of the colour, or the first when it has none', () => {
  expect(fitSelection(collar, { color: '#0000ff' }, 2).picture).toBe(1);
  expect(fitSelection(collar, { color: '#000000', picture: 1 }, 2).picture).toBe(0);
});

test('browsing a gallery does not change the colour that is bought', () => {
  expect(fitSelection({ ...collar, hasColors: false }, { picture: 1 }, 2)).toMatchObject({
    picture: 1,
    color: '#ff0000',
  });
});

test("keeps the quantity within the size's stock, and never under one", () => {
  expect(collar.sizes.map((size) => fitSelection(collar, { size, qty: 4 }, 2).qty)).toEqual([
    4, 2, 1,
  ]);
});

test('falls back on the first size when the chosen one is withdrawn', () => {
  expect(fitSelection(collar, { size: 'XL' }, 2).size).toBe('S');
});
