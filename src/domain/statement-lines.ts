import type { Millimes } from './money.ts';
import type { Verdict } from './payment-lines.ts';
import { parsePrice } from './typed-numbers.ts';

type Outcome = Verdict | 'unreadable' | 'wrong_total' | 'seen' | 'pending' | 'total' | 'text';

/** The most urgent first. Only `flagged` and `sound` lines reach the ledger. */
export const LINE_GROUPS = ['faulty', 'flagged', 'leftOut', 'sound'] as const;
export type LineGroup = (typeof LINE_GROUPS)[number];

export const GROUP_OF: Record<Outcome, LineGroup> = {
  ok: 'sound',
  short: 'flagged',
  over: 'flagged',
  unknown: 'flagged',
  other_courier: 'flagged',
  duplicate: 'flagged',
  not_collected: 'flagged',
  unreadable: 'faulty',
  wrong_total: 'faulty',
  seen: 'leftOut',
  pending: 'leftOut',
  total: 'leftOut',
  text: 'leftOut',
};

export function hasNewLines(lines: readonly { outcome: Outcome }[]): boolean {
  return lines.some(
    ({ outcome }) =>
      outcome === 'ok' || (GROUP_OF[outcome] === 'flagged' && outcome !== 'duplicate'),
  );
}

/** Negative when the fees of returns outweigh what was collected, and the shop pays. */
export function parseReceived(typed: string): Millimes | undefined {
  const unsigned = typed.replace(/^\s*-/, '');
  const amount = parsePrice(unsigned);
  return amount && unsigned !== typed ? -amount : amount;
}
