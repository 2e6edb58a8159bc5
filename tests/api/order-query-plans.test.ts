import { beforeEach, expect, test } from 'vitest';
import { searchOrders } from '#server/orders/listing.ts';
import { findOrder, ordersOf } from '#server/orders/queries.ts';
import { findReplayed } from '#server/orders/replays.ts';
import { useApi } from '#tests/support/api.ts';
import { place, sell } from '#tests/support/orders.ts';
import { plansOf } from '#tests/support/query-plans.ts';

const api = useApi();
let customer;

beforeEach(async () => {
  const product = await sell(await api.admin());
  customer = await api.customer();
  for (const qty of [1, 2, 3]) await place(customer, [{ product, qty }]);
});

test.each(['number', 'user', 'date', 'total', 'paid', 'delivered'])(
  'a page by %s takes a few queries, and walks an index instead of sorting',
  async (sort) => {
    for (const direction of ['asc', 'desc']) {
      const plans = await plansOf(api.db, (db) => searchOrders(db, { sort, direction }));
      // By number, it also reads the numbers that a restore skipped.
      expect(plans).toHaveLength(sort === 'number' ? 6 : 5);
      expect(plans.join()).not.toMatch(
        /TEMP B-TREE|SCAN order_(?!counts)|Sort|Seq Scan on (?!order_counts|skipped)/,
      );
    }
  },
);

test("a shopper's queries neither scan nor sort", async () => {
  const plans = await plansOf(api.db, async (db) => {
    const { rows } = await ordersOf(db, customer.user._id, {});
    await findOrder(db, { id: rows[0].id });
    await findReplayed(db, { scope: 'guest', key: 'key', body_digest: '' });
  });
  expect(plans).toHaveLength(8);
  expect(plans.join()).not.toMatch(/TEMP B-TREE|SCAN|Sort|Seq Scan/);
});
