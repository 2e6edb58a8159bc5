import { expect, test } from 'vitest';
import { BLANK_PRODUCT } from '#domain/catalogue/product-draft.ts';
import { applyEdit } from '#domain/catalogue/product-form-edits.ts';
import { lossesOf } from '#domain/catalogue/product-form-losses.ts';
import { formOf } from '#domain/catalogue/product-form.ts';

const LONE = {
  ...BLANK_PRODUCT,
  price: 5,
  sizesPrices: [5],
  countInStock: 12,
  sizesSkus: ['A'],
  sizesBarcodes: ['77'],
};
const SHARED = {
  ...BLANK_PRODUCT,
  price: 5,
  sizes: ['S', 'M'],
  sizesPrices: [5, 6],
  countInStock: 15,
};
const SIZED = { ...SHARED, sizesStock: [3, 12], sizesSkus: ['', 'B'] };

const types = (key, changes) => ({ type: 'form.sizeChanged', key, changes });
const fills = (key, name, more) => types(key, { name, price: '9', stock: '1', ...more });
const removes = (key) => ({ type: 'form.sizeRemoved', key });
const bySize = (hasSizeStock) => ({ type: 'form.fieldsChanged', changes: { hasSizeStock } });

test.each([
  [
    'a price is cleared',
    SIZED,
    [types(1, { price: '' })],
    [/M.*plus de nom ou de prix.*12 unités en stock et la référence B/],
  ],
  ['a name is cleared', SHARED, [types(1, { name: '' })], [/M.*elle sera supprimée\.$/]],
  ['a stocked row is removed', SIZED, [removes(0)], [/S.*supprimée, avec 3 unités/]],
  [
    'a stocked row is emptied',
    SIZED,
    [types(0, { name: '', price: '', stock: '' })],
    [/S.*3 unités/],
  ],
  ['a stocked row repeats a name', SIZED, [types(1, { name: 's' })], [/M.*12 unités/]],
  [
    'the first row takes the name of the second',
    SIZED,
    [types(0, { name: 'M' })],
    [/M.*12 unités/],
  ],
  [
    'rows 2 and 3 are filled',
    LONE,
    [fills(1, 'S'), fills(2, 'M')],
    [/format actuel.*référence A et le code-barres 77/],
  ],
  ['the lone row is removed', LONE, [removes(0)], [/format actuel/]],
  [
    'a new row has stock and no price',
    SIZED,
    [types(2, { name: 'L', stock: '8' })],
    [/ligne 3.*8 unités/],
  ],
  [
    'a stock is split into less',
    SHARED,
    [bySize(true), types(0, { stock: '1' }), types(1, { stock: '2' })],
    [/de 15 à 3/],
  ],
  ['stocks are pooled', SIZED, [types(0, { stock: '4' }), bySize(false)], [/un seul stock, de 16/]],
  ['nothing changes', SIZED, [], []],
  [
    'a size is renamed and moved',
    SIZED,
    [types(1, { name: 'Moyen' }), { type: 'form.sizeMoved', key: 1, by: -1 }],
    [],
  ],
  ['a new row has only a name', SIZED, [types(2, { name: 'L' })], []],
  ['a row that holds nothing is removed', SHARED, [removes(1)], []],
  ['the lone row becomes a size', LONE, [fills(0, 'S'), fills(1, 'M')], []],
  ['its codes are typed again', LONE, [fills(1, 'S', { sku: 'A', barcode: '77' })], []],
  [
    'a stock is split whole',
    SHARED,
    [bySize(true), types(0, { stock: '5' }), types(1, { stock: '10' })],
    [],
  ],
])('what is lost when %s', (_, stored, edits, losses) => {
  const { form } = edits.reduce(applyEdit, { form: formOf(stored), uploads: [], refusedFiles: [] });
  expect(lossesOf(form, stored)).toEqual(losses.map((loss) => expect.stringMatching(loss)));
});

test('a size that is removed and typed again asks about what it does not get back', () => {
  const start = { form: formOf(SIZED), uploads: [], refusedFiles: [] };
  const { form } = [removes(1), fills(2, 'M')].reduce(applyEdit, start);
  expect(lossesOf(form, SIZED)).toEqual([expect.stringMatching(/M.*12 unités.*référence B/)]);
});
