export const MAX_ORDERS_PER_PAPER = 200;
/** For the papers that print each line of each order: it bounds their time and their memory. */
export const MAX_LINES_PER_PAPER = 2000;

export function wasShipped({ history }: { history: readonly { type: string }[] }): boolean {
  return history.some(({ type }) => type === 'ship');
}
