// What the tests of races and faults do straight in the database of a running shop.
import { sql } from 'kysely';
import { expect } from 'vitest';
import { hashPassword } from '#server/accounts/passwords.ts';
import { openSession } from '#server/accounts/sessions.ts';
import { insertUser } from '#server/accounts/store.ts';
import { sumWaitingOrders } from '#server/books/dashboard/product-sales.ts';
import { openDatabase } from '#server/platform/db/open.ts';
import { numberAtRank, skippedIn } from '#server/platform/numbering/series.ts';

const passwordHash = hashPassword('Croquette7');

const sumOf = (rows, amount) => rows.reduce((sum, row) => sum + amount(row), 0);
const lineTotal = ({ qty, unit_price }) => qty * unit_price;

/** Sums by key, leaving out the keys that come to nothing. */
function tally(rows, keyOf, amount) {
  const sums = new Map();
  for (const row of rows) sums.set(keyOf(row), (sums.get(keyOf(row)) ?? 0) + amount(row));
  return new Map([...sums].filter(([, sum]) => sum !== 0));
}

async function signUp(db, name, isAdmin) {
  const account = { name, email: `${name}@example.com`, passwordHash: await passwordHash, isAdmin };
  const { id } = await insertUser(db, account, Date.now());
  return { id, userInfo: { token: await openSession(db, id, Date.now()) } };
}

async function readOrders(db) {
  const orders = await db.selectFrom('orders').selectAll().orderBy('number').execute();
  const inOrder = (table) => db.selectFrom(table).selectAll().orderBy('position').execute();
  const [lines, history] = [await inOrder('order_lines'), await inOrder('order_history')];
  return orders.map((order) => ({
    ...order,
    lines: lines.filter(({ order_number }) => order_number === order.number),
    history: history.filter(({ order_number }) => order_number === order.number),
  }));
}

function expectWhole(orders, skipped) {
  expect(orders.map(({ number }) => number)).toEqual(
    orders.map((_, index) => numberAtRank(index + 1, skipped)),
  );
  for (const { number, lines, history, status, items_price } of orders) {
    const which = `order ${number}`;
    expect(lines.length, which).toBeGreaterThan(0);
    expect(sumOf(lines, lineTotal), which).toBe(items_price);
    expect([history[0]?.type, history.at(-1)?.status], which).toEqual(['place', status]);
  }
}

/** The dashboard's figures are running sums: each must be what the orders add up to. */
async function expectFigures(db, orders) {
  const read = (table) => db.selectFrom(table).selectAll().execute();
  const [counts, days] = [await read('order_counts'), await read('daily_sales')];
  const sales = await read('product_sales');
  const sold = orders.filter(({ status }) => !['cancelled', 'returned'].includes(status));
  const lines = sold.flatMap((order) => order.lines);
  const byStatus = (rows, amount) => tally(rows, (row) => row.status, amount);
  const byProduct = (rows, amount) => tally(rows, (row) => row.product_id, amount);

  expect({
    statuses: byStatus(counts, (count) => count.orders),
    orders: sumOf(days, (day) => day.orders),
    takings: sumOf(days, (day) => day.total),
    units: byProduct(sales, (sale) => sale.qty),
    sales: byProduct(sales, (sale) => sale.total),
  }).toEqual({
    statuses: byStatus(orders, () => 1),
    orders: sold.length,
    takings: sumOf(sold, (order) => order.total_price),
    units: byProduct(lines, (line) => line.qty),
    sales: byProduct(lines, lineTotal),
  });
}

export function booksOf({ dataDir, databaseUrl: url }) {
  // Never left open: that would spare a restarted shop the recovery of its SQLite journal.
  async function withDb(work) {
    const db = await openDatabase(dataDir, { url });
    try {
      return await work(db);
    } finally {
      await db.destroy();
    }
  }

  return {
    /** An admin and signed-in buyers, without the cost of a password hash each. */
    enrol: (count) =>
      withDb((db) =>
        db.transaction().execute(async (trx) => {
          const buyers = [];
          while (buyers.length < count) {
            buyers.push(await signUp(trx, `client${buyers.length}`, false));
          }
          return { admin: await signUp(trx, 'admin', true), buyers };
        }),
      ),

    /** Checks what must hold of the books whatever happened, and answers every order. */
    audit: () =>
      withDb(async (db) => {
        if (url === undefined) {
          const { rows } = await sql`pragma integrity_check`.execute(db);
          expect(rows).toEqual([{ integrity_check: 'ok' }]);
          expect((await sql`pragma foreign_key_check`.execute(db)).rows).toEqual([]);
        }
        return db.transaction().execute(async (trx) => {
          const orders = await readOrders(trx);
          expectWhole(orders, await skippedIn(trx, 'orders'));
          await sumWaitingOrders(trx);
          await expectFigures(trx, orders);
          return orders;
        });
      }),
  };
}
