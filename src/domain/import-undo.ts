import { DAY_MS } from './dates.ts';

/** How long an import's journal is kept: the products that it changed, and the means to undo it. */
export const JOURNAL_DAYS = 90;

/** No import applied before this can be undone. */
export function oldestJournalAt(now: number): number {
  return now - JOURNAL_DAYS * DAY_MS;
}
