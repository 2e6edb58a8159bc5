import { expect, test } from 'vitest';
import {
  addRow,
  moveRowUp,
  removeRow,
  renameRow,
  renamesOf,
  rowField,
  treeOf,
} from '#domain/settings/categories-form.ts';
import { changesOf, checkValues, previewPricing, valuesOf } from '#domain/settings/form.ts';
import { DEFAULT_SETTINGS } from '#domain/settings/settings.ts';

const values = valuesOf({ ...DEFAULT_SETTINGS, governorateFees: { Tunis: 5, Ariana: 6.5 } });
const [dog, cat, other] = values.categories;

test('only what differs from the saved settings is sent', () => {
  expect(checkValues(values)).toEqual({});
  expect(changesOf({ ...values, shippingFee: '100,000 dt', taxRate: '7 %' })).toEqual({});
  expect(changesOf({ ...values, taxRate: '19,5', 'governorateFees.Tunis': ' ' })).toEqual({
    taxRate: 0.195,
    governorateFees: { Ariana: 6.5 },
  });
});

test('each fault is named by its field', () => {
  const categories = addRow(values.categories, other);
  const faulty = { ...values, taxRate: '101', 'governorateFees.Sfax': '-1', categories };
  expect(Object.keys(checkValues({ ...faulty, isSendingLogo: true }))).toEqual([
    'taxRate',
    'governorateFees.Sfax',
    rowField(categories[2].children[2]),
    'isSendingLogo',
  ]);
  expect(previewPricing(faulty)).toBeUndefined();
});

test('a shared child is renamed under each of its parents, and reported once', () => {
  const rows = renameRow(values.categories, cat.children[0], 'Sec');
  expect(treeOf(rows).map(({ children }) => children[0])).toEqual(['Sec', 'Sec', 'Poissons']);
  expect(renamesOf(rows)).toEqual([{ from: 'Croquettes', to: 'Sec' }]);
});

test('moving a row, or replacing it by a new one, renames nothing', () => {
  const added = addRow(removeRow(moveRowUp(values.categories, cat), other.children[1]), other);
  const rows = renameRow(added, added[2].children[1], 'Rongeurs');
  expect(rows.map(({ key }) => key)).toEqual([cat.key, dog.key, other.key]);
  expect(treeOf(rows)[2].children).toEqual(['Poissons', 'Rongeurs']);
  expect(renamesOf(rows)).toEqual([]);
});
