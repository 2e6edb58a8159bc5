import { correctEntry, findEntry } from '#server/books/money/corrections.ts';
import { withRefund } from '#server/orders/history.ts';
import { findOrder } from '#server/orders/queries.ts';
import { writeOrder } from '../orders/write.ts';

/** Corrects an entry of the ledger and, if it is a refund, the figure that its order shows. */
export const correctAmount: typeof correctEntry = async (trx, number, correction, signature) => {
  const booked = await correctEntry(trx, number, correction, signature);
  const entry = await findEntry(trx, number);
  if (entry?.kind === 'refund' && entry.order_number !== null) {
    const order = await findOrder(trx, { number: entry.order_number });
    if (order) await writeOrder(trx, order, withRefund(order, entry.standing));
  }
  return booked;
};
