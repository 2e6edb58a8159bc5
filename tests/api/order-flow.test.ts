import { expect, test } from 'vitest';
import { useApi } from '#tests/support/api.ts';
import { place, sell } from '#tests/support/orders.ts';

const api = useApi();
const HOUR = 3_600_000;

test('a shop without orders has no figures', async () => {
  const { body } = await (await api.admin()).get('/api/orders/flow');
  expect(body).toEqual({ statuses: [], transitions: [] });
});

test('orders are counted in each state and over each transition, with the median wait', async () => {
  const [admin, customer] = [await api.admin(), await api.customer()];
  const product = await sell(admin);
  const hoursBeforeEachStep = [[], [1], [2, 5], [4, 1], [100, 3]];
  for (const waits of hoursBeforeEachStep) {
    const { _id } = await place(customer, [{ product, qty: 1 }]);
    for (const [index, hours] of waits.entries()) {
      // The test clock moves by a millisecond at each request.
      api.clock.advance(hours * HOUR - 1);
      await admin.put(`/api/orders/${_id}/${['pay', 'deliver'][index]}`);
    }
  }

  expect((await admin.get('/api/orders/flow')).body).toEqual({
    statuses: [
      { status: 'delivered', orders: 3 },
      { status: 'new', orders: 1 },
      { status: 'paid', orders: 1 },
    ],
    transitions: [
      { from: 'new', type: 'pay', orders: 4, medianSeconds: 3 * 3600 },
      { from: 'paid', type: 'deliver', orders: 3, medianSeconds: 3 * 3600 },
    ],
  });
  expect((await customer.get('/api/orders/flow')).status).toBe(403);
});
