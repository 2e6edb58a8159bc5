// Times the list to reorder, and the longest that the list holds the event loop.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { Kysely, sql } from 'kysely';
import { DAY_MS } from '#domain/shared/dates.ts';
import { followRenames } from '#server/catalogue/stock/ordered-sizes.ts';
import { listToReorder } from '#server/catalogue/stock/to-reorder.ts';
import { migrate } from '#server/platform/db/migrate.ts';
import { inSnapshot } from '#server/platform/db/snapshot.ts';
import { sqliteDialect } from '#server/platform/db/sqlite-dialect.ts';

const [PRODUCTS, ORDERS, DAYS] = [100_000, 1_000_000, 730];
const NOW = Date.now();

const idOf = (key) => `printf('%08x%016x', (${key}) * 2654435761 % 4294967296, ${key})`;

/** Adds the rows `n` from 1 to `count`. A required column that is not given is blank. */
async function fill(trx, table, count, given) {
  const { rows } = await sql`select * from pragma_table_info(${table}) where "notnull"`.execute(
    trx,
  );
  const blanks = rows.map(({ name, type }) => [name, /text/i.test(type) ? "''" : 0]);
  const values = { ...Object.fromEntries(blanks), ...given };
  const statement = `
    with recursive series(n) as (select 1 union all select n + 1 from series where n < ${count})
    insert into ${table} ("${Object.keys(values).join('","')}") select ${Object.values(values)} from series`;
  await sql.raw(statement).execute(trx);
}

/** Two sizes a product, two lines an order, and sales spread over the whole catalogue: the worst case. */
async function fillShop(trx) {
  await sql`pragma cache_size = -500000`.execute(trx);
  await fill(trx, 'category_sets', 1, { names: "'[]'" });
  await fill(trx, 'products', PRODUCTS, {
    key: 'n',
    id: idOf('n'),
    active: 1,
    name: "'Sac ' || n",
    stock: '2 * (n % 10)',
    images: "'[]'",
    colors: "'[]'",
  });
  await fill(trx, 'product_sizes', 2 * PRODUCTS, {
    product_key: '(n + 1) / 2',
    position: '(n + 1) % 2',
    name: "(n % 2) || ' kg'",
    stock: '(n + 1) / 2 % 10',
  });
  await fill(trx, 'orders', ORDERS, {
    number: 'n',
    id: idOf('n'),
    status: "iif(n % 20, 'delivered', 'cancelled')",
    created_at: `${NOW} - (${ORDERS} - n) * ${(DAYS * DAY_MS) / ORDERS}`,
  });
  await fill(trx, 'order_lines', 2 * ORDERS, {
    order_number: '(n + 1) / 2',
    position: 'n % 2',
    product_id: idOf(`1 + n * n % 1000003 % ${PRODUCTS}`),
    size: "(n % 2) || ' kg'",
    qty: '1 + n % 3',
  });
  await sql`pragma cache_size = -8000`.execute(trx);
}

async function report(name, work) {
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  const [start, used] = [performance.now(), process.cpuUsage()];
  await work();
  const ms = Math.round(performance.now() - start);
  const { user, system } = process.cpuUsage(used);
  await new Promise((resolve) => setTimeout(resolve, 5));
  delay.disable();
  const [processor, stall] = [(user + system) / 1e3, delay.max / 1e6].map(Math.round);
  console.log(`${name}: ${ms} ms (processor ${processor} ms, longest stall ${stall} ms)`);
}

const folder = await mkdtemp(join(tmpdir(), 'animalerie-stock-'));
const db = new Kysely({ dialect: sqliteDialect(join(folder, 'shop.sqlite')) });
try {
  await migrate(db);
  await db.transaction().execute(fillShop);
  for (const days of [7, 30, 90, 365]) {
    await report(`To reorder, from ${days} days`, () =>
      inSnapshot(db, (snapshot) => listToReorder(snapshot, { days, cover: 30 }, NOW)),
    );
  }
  const { id } = await db.selectFrom('products').select('id').executeTakeFirstOrThrow();
  await report('Renaming a size', () =>
    db
      .transaction()
      .execute((trx) =>
        followRenames(trx, sql`(select ${id} as id, '0 kg' as former, 'Mini' as name)`),
      ),
  );
  const everyProduct = sql`(select id, '1 kg' as former, 'Petit' as name from products)`;
  await report('Renaming a size of every product', () =>
    db.transaction().execute((trx) => followRenames(trx, everyProduct)),
  );
} finally {
  await db.destroy();
  await rm(folder, { recursive: true });
}
