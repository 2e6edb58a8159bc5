import { formatDayAndTime } from '#domain/shared/dates.ts';

/** The name of a downloaded backup, such as `animalerie-2026-03-01-10-30.backup`. */
export function backupFileName(instant: number): string {
  return `animalerie-${formatDayAndTime(instant).replace(/\D/g, '-')}.backup`;
}
