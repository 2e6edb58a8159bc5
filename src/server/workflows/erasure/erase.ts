import { BLANK_ADDRESS } from '#domain/checkout/address.ts';
import { accountMessages } from '#domain/messages/account.ts';
import { orderRefusalMessages as refusals } from '#domain/messages/order-refusals.ts';
import { fold } from '#domain/shared/text.ts';
import { isClosed } from '#machines/orders/lifecycle.ts';
import { noteRevocation, wasRevoked } from '#server/accounts/revocations.ts';
import { findUser } from '#server/accounts/store.ts';
import type { UserRow } from '#server/accounts/tables.ts';
import { addName, removeName } from '#server/orders/names.ts';
import { addressColumns } from '#server/orders/rows.ts';
import type { OrderRow } from '#server/orders/tables.ts';
import type { Db } from '#server/platform/db/tables.ts';
import { forgetRequest } from '#server/platform/idempotency.ts';
import { conflict } from '#server/platform/http/refusals.ts';
import { digestOf } from '#server/platform/ids.ts';
import { dropMails } from '#server/platform/mail/outbox.ts';

const { formerCustomer } = accountMessages.privacy;

/** Shorter words, such as « de » or « el », name nobody. */
const NAME_WORD = /[\p{L}\p{M}]{3,}/gu;

const COLUMNS = [
  'id',
  'number',
  'status',
  'channel',
  'governorate',
  'country',
  'names_key',
  'idempotency_key',
] as const;

type Order = Pick<OrderRow, (typeof COLUMNS)[number]>;

/** The governorate and the country stay: they explain the shipping fee, and name nobody. */
async function anonymise(trx: Db, order: Order): Promise<void> {
  const { number, governorate, country } = order;
  await noteRevocation(trx, 'order', order.id);
  if (order.idempotency_key !== null) await forgetRequest(trx, order.idempotency_key, order.id);
  await removeName(trx, order.names_key);
  await addName(trx, fold(formerCustomer));
  await trx
    .updateTable('orders')
    .set({
      ...addressColumns({ ...BLANK_ADDRESS, governorate, country }),
      user_name: formerCustomer,
      user_name_folded: fold(formerCustomer),
      names_key: fold(formerCustomer),
      user_email: '',
      note: '',
      idempotency_key: null,
    })
    .where('number', '=', number)
    .execute();
  // A note or a correction may quote a name, a street or a phone.
  const history = trx.updateTable('order_history').where('order_number', '=', number);
  await history.set({ note: '' }).execute();
  await history.set({ details: '{}' }).where('type', '=', 'edit').execute();
  // The first step of an order entered by hand is its clerk's.
  if (order.channel !== 'web') return;
  const steps = trx.selectFrom('order_history').where('order_number', '=', number);
  await history
    .set({ by_id: '', by_name: formerCustomer })
    .where('by_id', '=', steps.select('by_id').where('position', '=', 0))
    .execute();
}

/** Answers whether the order has just lost its names. One that was erased may have new notes. */
export async function anonymiseIfDue(trx: Db, order: Order): Promise<boolean> {
  if (!isClosed(order.status)) return false;
  const { numDeletedRows } = await trx
    .deleteFrom('pending_erasures')
    .where('order_number', '=', order.number)
    .executeTakeFirst();
  if (numDeletedRows === 0n && !(await wasRevoked(trx, 'order', order.id))) return false;
  await anonymise(trx, order);
  return true;
}

/** An upgrade may have queued orders that were already closed, and that no event will move. */
export async function finishErasures(trx: Db): Promise<void> {
  const orders = await trx
    .selectFrom('orders')
    .select(COLUMNS)
    .where('number', 'in', trx.selectFrom('pending_erasures').select('order_number'))
    .execute();
  for (const order of orders) await anonymiseIfDue(trx, order);
}

/** The shop's reply may greet the author by name. */
async function anonymiseReviews(trx: Db, user: UserRow): Promise<void> {
  const reviews = await trx
    .selectFrom('reviews')
    .select(['id', 'name', 'reply'])
    .where('user_id', '=', user.id)
    .execute();
  for (const { id, name, reply } of reviews) {
    const names = new Set(`${name} ${user.name}`.match(NAME_WORD)?.map(fold));
    await trx
      .updateTable('reviews')
      .set((row) => ({
        name: formerCustomer,
        reply: reply.replace(NAME_WORD, (word) => (names.has(fold(word)) ? '…' : word)),
        version: row('version', '+', 1),
      }))
      .where('id', '=', id)
      .execute();
  }
}

/** For a customer who has no account to delete: a guest or a caller. */
export async function eraseCustomerOf(trx: Db, order: OrderRow): Promise<void> {
  if (order.user_id !== null) throw conflict('has_account', refusals.hasAccount);
  if (!isClosed(order.status)) throw conflict('order_open', refusals.stillOpen);
  await dropMails(trx, { order_id: order.id });
  await anonymise(trx, order);
}

/** An open order keeps its address until it closes, since the parcel must still arrive. */
export async function eraseAccount(trx: Db, user: UserRow): Promise<void> {
  const orders = await trx
    .updateTable('orders')
    .set({ user_id: null })
    .where('user_id', '=', user.id)
    .returning(COLUMNS)
    .execute();
  for (const order of orders) {
    await dropMails(trx, { order_id: order.id });
    if (isClosed(order.status)) await anonymise(trx, order);
    else await trx.insertInto('pending_erasures').values({ order_number: order.number }).execute();
  }
  await anonymiseReviews(trx, user);
  await dropMails(trx, { recipient: user.email });
  await noteRevocation(trx, 'account', digestOf(user.id));
  await trx.deleteFrom('users').where('id', '=', user.id).execute();
}

/** For a backup from before the erasure, in which the order may be open, and have its account. */
export async function eraseOrderAgain(trx: Db, id: string): Promise<void> {
  const order = await trx.selectFrom('orders').selectAll().where('id', '=', id).executeTakeFirst();
  if (!order) return;
  // An order is only ever erased once its account is.
  const user = order.user_id === null ? undefined : await findUser(trx, order.user_id);
  if (user) {
    await eraseAccount(trx, user);
    await eraseOrderAgain(trx, id);
  } else await anonymise(trx, order);
}
