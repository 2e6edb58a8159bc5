import fc from 'fast-check';
import { expect, test } from 'vitest';
import { useApi } from '#tests/support/api.ts';
import { addProduct } from '#tests/support/catalogue.ts';
import { place } from '#tests/support/orders.ts';

const api = useApi();

/** Shuffled, since a database compresses what repeats before it indexes it. */
function textOf(length, [min, max], seed) {
  return String.fromCodePoint(
    ...fc.sample(fc.noBias(fc.integer({ min, max })), { numRuns: length, seed }),
  );
}

const IDEOGRAPHS = [0x4e00, 0x9fa5];
/** Each is one character, which folds to a whole word. */
const SQUARED_WORDS = [0x3300, 0x3357];

test('the longest names and lists of categories can be saved, renamed and sold', async () => {
  const admin = await api.admin();
  const name = textOf(200, SQUARED_WORDS, 1);
  const [renamed, ...category] = Array.from({ length: 21 }, (_, n) => textOf(60, IDEOGRAPHS, n));
  const saveCategories = async (names, renamedCategories = []) => {
    const categories = names.map((one) => ({ name: one, children: [] }));
    const saved = await admin.put('/api/settings', { categories, renamedCategories });
    expect(saved.status, saved.body.message).toBe(200);
  };
  await saveCategories(category);
  const { _id: product } = await addProduct(admin, { name, category });
  await saveCategories(category.with(0, renamed), [{ from: category[0], to: renamed }]);
  const order = await place(await api.customer({ name }), [{ product, qty: 1 }]);
  expect(order.orderItems[0].name).toBe(name);
});
