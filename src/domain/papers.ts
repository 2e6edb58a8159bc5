export const MAX_ORDERS_PER_PAPER = 200;
/** For the papers that print each line of each order: it bounds their time and their memory. */
export const MAX_LINES_PER_PAPER = 2000;

/** A parcel that will not leave, or is on its way back, must not get a label or be picked again. */
export function hasParcelToHand(status: string): boolean {
  return !['cancelled', 'refused', 'returned'].includes(status);
}

export function issuesInvoice(step: { type: string }): boolean {
  return step.type === 'ship' || step.type === 'pay';
}

export function issuesCreditNote(step: { type: string }): boolean {
  return step.type === 'return';
}
