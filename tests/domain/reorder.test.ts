import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countUnits, isDuplicate, MAX_LINES } from '#domain/cart/cart.ts';
import { reorder } from '#domain/cart/reorder.ts';
import * as french from '#domain/texts/fr/server.ts';

const KIBBLE = {
  _id: 'kibble',
  name: 'Croquettes',
  promotion: 0,
  sizes: ['1 kg', '2 kg'],
  sizesPrices: [10, 18],
  countInStock: 5,
  images: [],
  imagesColors: [],
  hasColors: false,
};
const ARTICLE = {
  product: 'kibble',
  name: 'Croquettes',
  size: '1 kg',
  color: '#000000',
  price: 10,
};

function again(articles, lines = [], changes = {}) {
  return reorder(
    articles.map((article) => ({ ...ARTICLE, qty: 2, ...article })),
    lines,
    { products: [{ ...KIBBLE, ...changes }], decimals: 2 },
    () => crypto.randomUUID(),
    french,
  );
}

test("an article joins its line of the cart, at today's price", () => {
  const before = again([{}]).lines;
  const { lines, remarks } = again([{}], before, { promotion: 10 });
  expect(lines).toMatchObject([{ requestId: before[0].requestId, qty: 4, price: 9 }]);
  expect(remarks).toEqual([expect.stringMatching(/de 10,00\sdt à 9,00\sdt/)]);
});

test('each article that is reduced or left out is named, with the reason', () => {
  const articles = [{ qty: 7 }, { size: '2 kg' }, { size: '9 kg' }, { product: 'x', name: 'Os' }];
  expect(again(articles).remarks).toEqual([
    "« Croquettes (1 kg) » : le stock ne permet d'en ajouter que 5 sur 7.",
    '« Croquettes (2 kg) » : tout le stock est déjà dans votre panier.',
    expect.stringContaining("« Croquettes (9 kg) » n'est plus en vente"),
    expect.stringContaining("« Os (1 kg) » n'est plus en vente"),
  ]);
  expect(again([{}], [], { sizesStock: [0, 5] }).remarks).toEqual([
    '« Croquettes (1 kg) » est hors stock.',
  ]);
});

test('a full cart takes no new line', () => {
  const [line] = again([{}]).lines;
  const full = Array.from({ length: MAX_LINES }, (_, n) => ({
    ...line,
    product: `p${n}`,
    requestId: `r${n}`,
  }));
  expect(again([{}], full)).toEqual({
    lines: full,
    addedUnits: 0,
    remarks: [expect.stringContaining('panier est plein')],
  });
});

test('the cart gets all that the stock allows, no more, and no duplicate', () => {
  const articles = fc.array(
    fc.record({ size: fc.constantFrom('1 kg', '2 kg'), qty: fc.integer({ min: 1, max: 4 }) }),
    { maxLength: 3 },
  );
  fc.assert(
    fc.property(articles, articles, (first, second) => {
      const before = again(first).lines;
      const { lines, addedUnits } = again(second, before);
      expect(countUnits(lines)).toBe(Math.min(5, countUnits([...first, ...second])));
      expect(addedUnits).toBe(countUnits(lines) - countUnits(before));
      expect(lines.filter((line) => isDuplicate(line, lines))).toEqual([]);
    }),
    { seed: 1 },
  );
});
