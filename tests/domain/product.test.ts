import { describe, expect, test } from 'vitest';
import {
  colorsOf,
  findColor,
  findOffer,
  hasColorChoice,
  offersOf,
  opaqueColor,
  pictureFor,
  roundToHalfStar,
} from '#domain/catalogue/product.ts';

const collar = {
  _id: 'collar',
  name: 'Collier',
  promotion: 15,
  sizes: ['S', 'M'],
  sizesPrices: [19.99, 30],
  countInStock: 7,
  images: ['blue.webp', 'red.webp'],
  imagesColors: ['#1F5FA8cc', '#cc0000'],
  hasColors: true,
};
const gallery = { ...collar, hasColors: false };
const unpictured = { ...collar, images: [], imagesColors: [] };

describe('offers', () => {
  test('each size has its price after promotion, and shares the stock', () => {
    expect(offersOf(collar, 2)).toEqual([
      { size: 'S', listPrice: 19_990, unit: 16_990, discount: 15, stock: 7, hasOwnStock: false },
      { size: 'M', listPrice: 30_000, unit: 25_500, discount: 15, stock: 7, hasOwnStock: false },
    ]);
  });

  test('a size whose own stock is empty does not borrow from the others', () => {
    expect(offersOf({ ...collar, sizesStock: [0, 7] }, 2)).toMatchObject([
      { stock: 0, hasOwnStock: true },
      { stock: 7, hasOwnStock: true },
    ]);
  });

  test('an offer is found by its size', () => {
    expect(findOffer(collar, 'S', 3)?.unit).toBe(16_992);
    expect(findOffer(collar, 'M', 2)?.unit).toBe(25_500);
    expect(findOffer(collar, 'XL', 2)).toBeUndefined();
  });
});

describe('colours', () => {
  test('pictures stand for colours, unless they are a gallery', () => {
    expect([collar, gallery, unpictured].map((product) => colorsOf(product))).toEqual([
      ['#1F5FA8cc', '#cc0000'],
      ['#1F5FA8cc'],
      ['#000000'],
    ]);
    expect(hasColorChoice(collar)).toBe(true);
    expect(hasColorChoice(gallery)).toBe(false);
    expect(hasColorChoice(unpictured)).toBe(false);
  });

  test.each(['#1f5fa8', '1F5FA8', ' #1F5FA800 '])('%j is the blue of the collar', (wanted) => {
    expect(opaqueColor(wanted)).toBe('#1f5fa8');
    expect(findColor(collar, wanted)).toBe('#1F5FA8cc');
  });

  test('another colour is refused only where there is a choice', () => {
    expect(findColor(collar, '#00ff00')).toBeUndefined();
    expect(findColor(collar, '')).toBeUndefined();
    expect(findColor(gallery, '#cc0000')).toBe('#1F5FA8cc');
    expect(findColor(unpictured, '')).toBe('#000000');
  });

  test("the picture is the colour's, else the first, else blank", () => {
    expect(pictureFor(collar, '#cc0000')).toBe('red.webp');
    expect(pictureFor(collar, '#00ff00')).toBe('blue.webp');
    expect(pictureFor(unpictured, '#000000')).toBe('');
  });
});

test.each([
  [0, 0],
  [4.24, 4],
  [4.25, 4.5],
  [4.74, 4.5],
  [4.75, 5],
])('a mean of %d shows %d stars', (mean, stars) => {
  expect(roundToHalfStar(mean)).toBe(stars);
});
