import { sql, type Kysely } from 'kysely';
import { fold } from '#domain/shared/text.ts';
import { batchesOf } from '../../batches.ts';
import { sortKeyOf } from '../sort-key.ts';

const ROWS_AT_ONCE = 1000;

const INDEXES = {
  orders_by_names: 'orders (names_key, number)',
  orders_by_tracking: 'orders (tracking_key) where tracking_key is not null',
  orders_at_the_counter: "orders (status) where channel = 'counter' and status = 'new'",
};

type Order = { number: number } & Record<
  'user_name' | 'first_name' | 'last_name' | 'tracking_number',
  string
>;

// The keys as format 25 stores them, whatever the orders' module makes of them later.

function namesKeyOf(order: Order): string {
  const words = fold(`${order.user_name} ${order.first_name} ${order.last_name}`).split(' ');
  return sortKeyOf([...new Set(words)].join(' '));
}

function trackingKeyOf(trackingNumber: string): string | null {
  return (
    fold(trackingNumber)
      .replace(/[^\p{L}\p{N}]/gu, '')
      .replace(/^0+(?=.)/, '') || null
  );
}

function endingsOf(name: string): string[] {
  const words = name.split(' ').map((word) => Array.from(word));
  return [
    ...new Set(words.flatMap((word) => word.map((_, at) => word.slice(at, at + 8).join('')))),
  ];
}

async function fillKeys(db: Kysely<unknown>): Promise<void> {
  for (let last = 0; ;) {
    const { rows } = await sql<Order>`
      select number, user_name, first_name, last_name, tracking_number from orders
      where number > ${last} order by number limit ${ROWS_AT_ONCE}`.execute(db);
    if (rows.length === 0) return;
    const keys = rows.map(
      (order) =>
        sql`(${sql.lit(order.number)}, ${namesKeyOf(order)}, ${trackingKeyOf(order.tracking_number)})`,
    );
    await sql`
      with fresh (order_number, of_names, of_parcel) as (values ${sql.join(keys)})
      update orders set names_key = of_names, tracking_key = of_parcel
      from fresh where number = order_number`.execute(db);
    last = Math.max(...rows.map(({ number }) => number));
  }
}

async function refillNames(db: Kysely<unknown>): Promise<void> {
  await sql`delete from name_endings`.execute(db);
  await sql`delete from order_names`.execute(db);
  const { rows } = await sql<{ key: number; name: string }>`
    insert into order_names (key, name, orders)
    select min(number), names_key, count(*) from orders group by 2
    returning key, name`.execute(db);
  for (const names of batchesOf(rows, ROWS_AT_ONCE)) {
    const endings = names.flatMap(({ key, name }) =>
      endingsOf(name).map((ending) => sql`(${ending}, ${key})`),
    );
    for (const values of batchesOf(endings, ROWS_AT_ONCE)) {
      await sql`insert into name_endings (ending, name_key) values ${sql.join(values)}`.execute(db);
    }
  }
}

/** Makes the orders that the shop already has searchable by their recipient and their parcel. */
export async function backfill(db: Kysely<unknown>): Promise<void> {
  await fillKeys(db);
  await refillNames(db);
}

export async function up(db: Kysely<unknown>): Promise<void> {
  const orders = db.schema.alterTable('orders');
  await orders.addColumn('names_key', 'text', (column) => column.notNull().defaultTo('')).execute();
  await orders.addColumn('tracking_key', 'text').execute();
  await backfill(db);
  for (const [name, definition] of Object.entries(INDEXES)) {
    await sql.raw(`create index ${name} on ${definition}`).execute(db);
  }
}
