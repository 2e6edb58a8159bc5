import { DAY_MS } from '#domain/shared/dates.ts';

/** How long an import keeps its journal, which undoes it, and its lists. Its summary stays. */
export const JOURNAL_DAYS = 90;

/** No import applied before this can be undone. */
export function oldestJournalAt(now: number): number {
  return now - JOURNAL_DAYS * DAY_MS;
}
