import fc from 'fast-check';
import { expect, test } from 'vitest';
import { useApi } from '#tests/support/api.ts';
import { applied, perform, sheetOf } from '#tests/support/import-calls.ts';
import { entryOf, sendCorrection } from '#tests/support/order-edits.ts';
import { orderOf, sell } from '#tests/support/orders.ts';
import { expectMovementsToSum, historyOf } from '#tests/support/stock.ts';

const SEED = 19;
const LAYOUTS = [['normal'], ['S', 'M'], ['M', 'S', 'L'], ['s', 'XL']];

const api = useApi({ demo: true });

const among = (list, pick) => list[pick % list.length];

function lineOf({ product, pick, qty }) {
  return { product: product._id, size: among(product.sizes, pick), qty };
}

function shelfOf(step) {
  const line = lineOf(step);
  return { ...line, size: step.product.sizesStock ? line.size : '' };
}

const onOrder = (send) => async (step) => {
  const { body: orders } = await step.admin.get('/api/orders?limit=3');
  if (orders.length === 0) return undefined;
  return send(step, (await step.admin.get(`/api/orders/${among(orders, step.pick)._id}`)).body);
};

const eventOf = (bodyOf) =>
  onOrder((step, { _id }) => step.admin.post(`/api/orders/${_id}/events`, bodyOf(step)));

const OPERATIONS = {
  orders: (step) => step.admin.post('/api/orders', orderOf([lineOf(step)])),
  'sells at the counter': (step) =>
    step.admin.post(
      '/api/orders/entries',
      entryOf([lineOf(step)], { channel: 'counter', status: 'delivered' }),
    ),
  corrects: onOrder((step, order) =>
    sendCorrection(step.admin, order, { orderItems: [lineOf(step)] }),
  ),
  cancels: eventOf(() => ({ type: 'cancel' })),
  'takes back': eventOf(({ qty }) => ({ type: 'return', damagedLines: qty === 1 ? [0] : [] })),
  'saves the form'({ admin, product, pick, qty }) {
    const sizes = among(LAYOUTS, pick);
    const stock =
      qty === 1
        ? { sizesStock: null, countInStock: pick }
        : { sizesStock: sizes.map((_, at) => at + qty) };
    return admin.put(`/api/products/${product._id}`, {
      sizes,
      sizesPrices: sizes.map(() => 10),
      ...stock,
    });
  },
  'edits the list': (step) =>
    step.admin.put(`/api/products/${step.product._id}/article`, {
      size: lineOf(step).size,
      price: step.qty,
      stock: step.pick,
    }),
  receives: (step) => step.admin.post('/api/stock/deliveries', { lines: [shelfOf(step)] }),
  counts: (step) =>
    step.admin.post('/api/stock/counts', { lines: [{ ...shelfOf(step), qty: step.pick }] }),
  async imports(step) {
    const { admin, product, pick, qty } = step;
    const size = qty === 1 ? 'XXL' : lineOf(step).size;
    await applied(admin, sheetOf('Nom;Taille;Prix;Stock', `${product.name};${size};10;${pick}`));
    return (await historyOf(admin, product._id))[0]?.import && { status: 200 };
  },
  async 'undoes an import'({ admin }) {
    const last = (await admin.get('/api/imports')).body.find(({ status }) => status === 'applied');
    return last && (await perform(admin, last, 'undo')).undone && { status: 200 };
  },
};

const anyStep = fc.record({
  name: fc.constantFrom(...Object.keys(OPERATIONS)),
  which: fc.nat(1),
  pick: fc.nat(11),
  qty: fc.integer({ min: 1, max: 3 }),
});

test('whatever happens, the movements sum to the stock of each product and each shelf', async () => {
  const admin = await api.admin();
  let made = 0;
  const succeeded = new Set();
  await fc.assert(
    fc.asyncProperty(fc.array(anyStep, { minLength: 30, maxLength: 40 }), async (steps) => {
      const ids = [];
      while (ids.length < 2) ids.push(await sell(admin, { name: `Sac ${(made += 1)}` }));
      const read = async (id) => (await admin.get(`/api/products/${id}`)).body;
      for (const step of steps) {
        const product = await read(ids[step.which]);
        const answer = await OPERATIONS[step.name]({ ...step, admin, product });
        expect(answer?.status ?? 0).toBeLessThan(500);
        if (answer?.status < 300) succeeded.add(step.name);
        await expectMovementsToSum(api.db);
      }
      for (const id of ids) {
        let stock = 0;
        for (const movement of (await historyOf(admin, id, '?limit=500')).reverse()) {
          expect(movement.stock).toBe((stock += movement.change));
        }
        expect(stock).toBe((await read(id)).countInStock);
      }
      // The next run starts with orders whose product is gone, and reuses its key.
      await admin.delete(`/api/products/${ids[1]}`);
    }),
    { seed: SEED, numRuns: 3, endOnFailure: true },
  );
  expect([...succeeded].sort()).toEqual(Object.keys(OPERATIONS).sort());
});
