import { issuesCreditNote, issuesInvoice } from '#domain/books/papers.ts';
import { formatDay } from '#domain/shared/dates.ts';
import type { StoredOrder } from '#server/orders/queries.ts';
import type { OrderHistoryRow } from '#server/orders/tables.ts';
import type { Db } from '#server/platform/db/tables.ts';
import { numberAfter } from '#server/platform/numbering/series.ts';
import { readSettings } from '#server/settings/store.ts';
import { contentOf, sellerOf, type InvoiceContent, type Seller } from './content.ts';
import { findInvoices, seriesOf, type Invoice } from './invoices.ts';
import type { InvoiceRow } from './tables.ts';

async function append(
  trx: Db,
  row: Pick<InvoiceRow, 'kind' | 'order_number' | 'issued_at'>,
  content: InvoiceContent,
): Promise<void> {
  const year = Number(formatDay(row.issued_at).slice(0, 4));
  const { last } = await trx
    .selectFrom('invoices')
    .select(({ fn }) => fn.max<number | null>('sequence').as('last'))
    .where('kind', '=', row.kind)
    .where('year', '=', year)
    .executeTakeFirstOrThrow();
  const sequence = await numberAfter(trx, seriesOf(row.kind, year), last ?? 0);
  await trx
    .insertInto('invoices')
    .values({ ...row, year, sequence, content: JSON.stringify(content) })
    .execute();
}

function cancelling(invoice: Invoice, seller: Seller): InvoiceContent {
  const { customer, placedAt, lines, totals, taxRate, pricesIncludeTax, priceDecimals } = invoice;
  return {
    seller,
    customer,
    placedAt,
    lines,
    totals,
    taxRate,
    pricesIncludeTax,
    priceDecimals,
    cancels: { number: invoice.number, issuedAt: invoice.issuedAt },
  };
}

/** Called in the transaction of each move, before an erased customer's order loses its names. */
export async function issuePapers(
  trx: Db,
  order: StoredOrder,
  step: Pick<OrderHistoryRow, 'type' | 'at'>,
): Promise<void> {
  if (!issuesInvoice(step) && !issuesCreditNote(step)) return;
  const [invoice] = await findInvoices(trx, 'invoice', [order.number]);
  const row = { order_number: order.number, issued_at: step.at };
  const readSeller = async (): Promise<Seller> => sellerOf(await readSettings(trx));
  if (issuesInvoice(step) && !invoice) {
    await append(trx, { ...row, kind: 'invoice' }, contentOf(order, await readSeller()));
  } else if (issuesCreditNote(step) && invoice) {
    await append(trx, { ...row, kind: 'credit_note' }, cancelling(invoice, await readSeller()));
  }
}
