import { sql, type Kysely } from 'kysely';

/** `sale_price` was unrounded, in hundredths of a millime. It becomes what the shopper pays. */
export async function up(db: Kysely<unknown>): Promise<void> {
  const { rows } = await sql<{ value: string }>`
    select value from settings where name = 'priceDecimals'`.execute(db);
  const step = sql.lit(rows[0]?.value === '3' ? 1 : 10);
  const listed = sql`sale_price / (100 - promotion)`;
  const rounded = sql`(sale_price + 50 * ${step}) / (100 * ${step}) * ${step}`;
  await sql`
    update products set sale_price =
      case when promotion = 0 or ${rounded} > ${listed} then ${listed} else ${rounded} end
  `.execute(db);
}
