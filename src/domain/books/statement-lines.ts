import type { Verdict } from './payment-lines.ts';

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
