import { expect, test } from 'vitest';
import { BLANK_PRODUCT } from '#domain/catalogue/product-draft.ts';
import { mergeForm } from '#domain/catalogue/product-form-merge.ts';
import {
  changeRow,
  formOf,
  inputOf,
  isComplete,
  withoutSize,
} from '#domain/catalogue/product-form.ts';

const loaded = {
  ...BLANK_PRODUCT,
  name: 'Collier',
  price: 5,
  sizes: ['S', 'M'],
  sizesPrices: [5, 6],
  sizesStock: [3, 4],
  countInStock: 7,
};
const form = formOf(loaded);
const withRow = (key, changes) => ({ ...form, sizes: changeRow(form.sizes, key, changes) });
const withoutM = { ...form, sizes: withoutSize(form.sizes, 1) };

const SOLD = { sizesStock: [2, 1], countInStock: 3 };
const ONLY_S = { sizes: ['S'], sizesPrices: [5], sizesStock: [3] };
const WITH_L = { sizes: ['S', 'M', 'L'], sizesPrices: [5, 6, 7], sizesStock: [3, 4, 9] };
const SALES = [
  ['Stock (S)', '3', '2'],
  ['Stock (M)', '4', '1'],
];

test.each([
  ['sales reach the sizes left alone', form, SOLD, 'S 2, M 1', SALES],
  ['a renamed size keeps its sales', withRow(0, { name: 'Petit' }), SOLD, 'Petit 2, M 1', SALES],
  [
    'a typed stock stays, beside theirs',
    withRow(0, { stock: '30' }),
    SOLD,
    'S 30, M 1',
    [[...SALES[0], '30'], SALES[1]],
  ],
  [
    'their new size comes in',
    withRow(2, { name: 'XL', price: '8', stock: '1' }),
    WITH_L,
    'S 3, M 4, L 9, XL 1',
    [['Taille L', 'ajoutée']],
  ],
  [
    'a size that both added is one',
    withRow(2, { name: 'L', price: '7,00', stock: '9' }),
    WITH_L,
    'S 3, M 4, L 9',
    [],
  ],
  ['a size that they removed goes', form, ONLY_S, 'S 3', [['Taille M', 'retirée']]],
  [
    'unless the admin touched it',
    withRow(1, { stock: '8' }),
    ONLY_S,
    'S 3, M 8',
    [['Taille M', 'retirée', 'conservée']],
  ],
  [
    'a size that the admin removed stays out',
    withoutM,
    SOLD,
    'S 2',
    [SALES[0], ['Taille M', 'modifiée', 'retirée']],
  ],
])('%s', (_, mine, theirs, sizes, changes) => {
  const merged = mergeForm(mine, loaded, { ...loaded, ...theirs });
  const rows = merged.form.sizes;
  expect(
    rows
      .filter(isComplete)
      .map(({ name, stock }) => `${name} ${stock}`)
      .join(', '),
  ).toBe(sizes);
  expect(new Set(rows.map(({ key }) => key)).size).toBe(rows.length);
  expect(merged.changes.map((change) => Object.values(change).filter(Boolean))).toEqual(changes);
});

test('going back to one stock starts from what is left', () => {
  const merged = mergeForm({ ...form, hasSizeStock: false }, loaded, { ...loaded, ...SOLD });
  expect(inputOf(merged.form)).toMatchObject({ sizesStock: null, countInStock: '3' });
});

test('each plain field and the pictures go to whoever changed them, and to the admin if both did', () => {
  const lone = { ...BLANK_PRODUCT, name: 'Collier', price: 5, sizesPrices: [5] };
  const theirs = {
    name: 'Laisse',
    active: true,
    sizesSkus: ['A'],
    images: ['/a'],
    imagesColors: ['#000000'],
  };
  const mine = { ...formOf(lone), name: 'Harnais', price: '6' };
  const merged = mergeForm(mine, lone, { ...lone, ...theirs });
  expect(inputOf(merged.form)).toMatchObject({
    name: 'Harnais',
    price: '6',
    active: true,
    sizesSkus: ['A'],
    Images: ['/a'],
  });
  expect(merged.changes).toEqual([
    { label: 'Nom', before: 'Collier', theirs: 'Laisse', mine: 'Harnais' },
    { label: 'Actif', before: 'non', theirs: 'oui' },
    { label: 'Référence (SKU)', before: 'vide', theirs: 'A' },
    { label: 'Images', before: '0 image', theirs: '1 image' },
  ]);
});
