import type { Transaction } from 'kysely';
import type { OrderRequest } from '#domain/checkout/order-request.ts';
import { normalizePhone } from '#domain/checkout/phone.ts';
import type { Channel } from '#domain/orders/channels.ts';
import { phrase } from '#domain/texts/texts.ts';
import { refuseIfGone } from '#server/accounts/store.ts';
import { countOrder, recordNewSale } from '#server/books/dashboard/record.ts';
import { orderOrigin } from '#server/catalogue/stock/movements.ts';
import { findBlock } from '#server/orders/desk/blocked-phones.ts';
import { callTheShop, holdWithinBounds } from '#server/orders/holds.ts';
import { addName } from '#server/orders/names.ts';
import { lastOrderNumber, type StoredOrder } from '#server/orders/queries.ts';
import { findReplayed } from '#server/orders/replays.ts';
import { addressColumns, lineRows, priceColumns } from '#server/orders/rows.ts';
import { quoteFor, takeStockFor, type Quote } from '#server/orders/sale.ts';
import { namesKeyOf } from '#server/orders/search-keys.ts';
import type { OrderHistoryRow, OrderLineRow, OrderRow } from '#server/orders/tables.ts';
import { writeInGroup } from '#server/platform/db/group-commit.ts';
import { prepared, type Slots } from '#server/platform/db/prepared.ts';
import { sortKeyOf } from '#server/platform/db/sort-key.ts';
import type { Database, Db } from '#server/platform/db/tables.ts';
import type { Caller } from '#server/platform/http/handler.ts';
import { recordRequest, type Attempt } from '#server/platform/idempotency.ts';
import { newId } from '#server/platform/ids.ts';
import { queueMail } from '#server/platform/mail/outbox.ts';
import { numberAfter } from '#server/platform/numbering/series.ts';
import type { Shop } from '#server/platform/shop.ts';
import { readSettings } from '#server/settings/store.ts';

/** 128 bits: the id is all that guards the tracking link. */
const ID_BYTES = 16;

export interface Customer {
  /** Null for someone who has no account. */
  id: string | null;
  name: string;
  /** Blank when there is nobody to write to. */
  email: string;
}

export interface Placing {
  customer: Customer;
  request: Pick<OrderRequest, 'address' | 'note'>;
  attempt: Attempt | undefined;
  /** For an order that the desk enters on the customer's behalf. */
  entry?: { clerk: Caller; channel: Channel };
}

const insertRow = prepared((db, row: Slots<OrderRow>) => db.insertInto('orders').values(row));
const insertLine = prepared((db, line: Slots<OrderLineRow>) =>
  db.insertInto('order_lines').values(line),
);
const insertStep = prepared((db, step: Slots<OrderHistoryRow>) =>
  db.insertInto('order_history').values(step),
);

async function insertOrder(
  trx: Db,
  { customer, request, attempt, entry }: Placing,
  quote: Quote,
  at: number,
): Promise<StoredOrder> {
  // Not a sequence of the database's, which would leave a gap at each rollback.
  const number = await numberAfter(trx, 'orders', await lastOrderNumber(trx));
  const address = addressColumns(request.address);
  const row: OrderRow = {
    number,
    id: newId(ID_BYTES),
    status: 'new',
    channel: entry?.channel ?? 'web',
    created_at: at,
    paid_at: null,
    delivered_at: null,
    courier: '',
    tracking_number: '',
    tracking_key: null,
    user_id: customer.id,
    user_name: customer.name,
    user_name_folded: sortKeyOf(customer.name),
    user_email: customer.email,
    names_key: namesKeyOf({ ...address, user_name: customer.name }),
    ...address,
    note: request.note,
    ...priceColumns(quote.totals, quote.rules),
    idempotency_key: attempt?.key ?? null,
  };
  const lines = lineRows(number, quote.lines);
  const author = entry?.clerk ?? customer;
  const step: OrderHistoryRow = {
    order_number: number,
    position: 0,
    type: 'place',
    status: row.status,
    at,
    by_id: author.id ?? '',
    by_name: author.name,
    note: '',
    details: '{}',
  };
  await insertRow(trx, row);
  for (const line of lines) await insertLine(trx, line);
  await insertStep(trx, step);
  await addName(trx, row.names_key);
  return { ...row, lines, history: [step] };
}

/** Stores the order at the price quoted in this transaction, takes its stock, and counts it. */
export async function storeOrder(
  trx: Transaction<Database>,
  shop: Shop,
  placing: Placing,
  quote: Quote,
): Promise<StoredOrder> {
  const at = shop.now();
  const order = await insertOrder(trx, placing, quote, at);
  if (placing.attempt) await recordRequest(trx, placing.attempt, order.id);
  await takeStockFor(trx, quote.lines, orderOrigin('order', order, { step: 0, at }));
  await countOrder(trx, order);
  await recordNewSale(trx, order);
  // The letter announces a delivery, which a sale at the counter does not have.
  if (shop.smtp !== undefined && order.user_email !== '' && order.channel !== 'counter') {
    const mail = { recipient: order.user_email, order_id: order.id };
    await queueMail(trx, { kind: 'order-confirmation', ...mail }, order.created_at);
  }
  return order;
}

interface Checkout extends Placing {
  request: OrderRequest;
  /** Absent when the bounds on new buyers are not to apply. */
  networkAddress: string | undefined;
}

export function placeOrder(shop: Shop, placing: Checkout): Promise<StoredOrder> {
  const { customer, request, attempt, networkAddress } = placing;
  const { address } = request;
  const phone = normalizePhone(address.phone, address.country) ?? address.phone;
  return writeInGroup(shop.db, async (trx) => {
    if (customer.id !== null) await refuseIfGone(trx, customer.id);
    const replayed = attempt && (await findReplayed(trx, attempt));
    if (replayed) return replayed;
    if (await findBlock(trx, phone)) {
      throw callTheShop(phrase('callTheShop.blocked'), await readSettings(trx));
    }
    const order = await storeOrder(trx, shop, placing, await quoteFor(trx, request));
    if (networkAddress !== undefined) await holdWithinBounds(trx, order, { phone, networkAddress });
    return order;
  });
}
