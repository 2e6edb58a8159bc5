import { sql, type Kysely } from 'kysely';

interface Tables {
  order_history: { order_number: number; type: string; details: string };
}

/**
 * Of an older line, only the net can be worked out: it is the gap that its flag had before any
 * settlement. A `not_collected` line collected nothing, which gives its fee.
 */
async function keepStrayLines(db: Kysely<unknown>): Promise<void> {
  await sql`
    update money_flags set line =
      case when kind = 'not_collected' then '{"collected":0,"net":' else '{"net":' end
      || cast(coalesce((
        select sum(case when entry.kind = 'collected' then entry.amount else -entry.amount end)
        from ledger as settlement
        join ledger as entry
          on entry.number = settlement.number or entry.corrects = settlement.number
        where settlement.payment_number = money_flags.payment_number
          and settlement.flag_number = money_flags.number
      ), 0) - gap as text) || '}'
    where state <> 'void' and kind in ('unknown', 'other_courier', 'not_collected')`.execute(db);
}

async function showCorrectedRefunds(db: Kysely<Tables>): Promise<void> {
  const { rows } = await sql<{ order_number: number; refund: number; details: string }>`
    select order_history.order_number, refund, details
    from (
      select order_number, sum(amount) as refund from ledger
      where kind = 'refund' group by order_number having count(*) > 1
    ) as corrected
    join order_history on order_history.order_number = corrected.order_number
    where type = 'return'`.execute(db);
  for (const { order_number, refund, details } of rows) {
    await db
      .updateTable('order_history')
      .set({ details: JSON.stringify({ ...(JSON.parse(details) as object), refund }) })
      .where('order_number', '=', order_number)
      .where('type', '=', 'return')
      .execute();
  }
}

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('money_flags').addColumn('line', 'text').execute();
  await db.schema
    .alterTable('money_flags')
    .addColumn('version', 'integer', (column) => column.notNull().defaultTo(1))
    .execute();
  await db.schema
    .createIndex('money_flags_by_order')
    .on('money_flags')
    .column('order_number')
    .execute();
  await keepStrayLines(db);
  await showCorrectedRefunds(db as Kysely<Tables>);
}
