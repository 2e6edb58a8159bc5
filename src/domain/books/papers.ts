export const MAX_ORDERS_PER_PAPER = 200;
/** For the papers that print each line of each order: it bounds their time and their memory. */
export const MAX_LINES_PER_PAPER = 2000;

export interface Steps {
  status: string;
  history: readonly { type: string }[];
}

export function wasShipped({ history }: Steps): boolean {
  return history.some(({ type }) => type === 'ship');
}

/**
 * A parcel that will not leave, or is on its way back, must not get a label or be picked again. A
 * manifest is the record of a handover, whatever became of the parcel since.
 */
export function hasParcelPaper(kind: 'picking' | 'labels' | 'manifest', order: Steps): boolean {
  if (kind === 'manifest' && wasShipped(order)) return true;
  return !['cancelled', 'refused', 'returned'].includes(order.status);
}

export function issuesInvoice(step: { type: string }): boolean {
  return step.type === 'ship' || step.type === 'pay';
}

/** For an order that has an invoice. One that is cancelled has it from a payment taken back. */
export function issuesCreditNote(step: { type: string }): boolean {
  return step.type === 'return' || step.type === 'cancel';
}
