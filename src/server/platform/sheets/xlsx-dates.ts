import { DAY_MS } from '#domain/shared/dates.ts';

/** Excel counts days on the wall clock. These are its numbers for 1 January 1970. */
const UNIX_EPOCH = { 1900: 25_569, 1904: 24_107 };

export type DateSystem = keyof typeof UNIX_EPOCH;

/** From `YYYY-MM-DD HH:MM`. */
export function toSerial(dayAndTime: string): number {
  return Date.parse(`${dayAndTime.replace(' ', 'T')}Z`) / DAY_MS + UNIX_EPOCH[1900];
}

/** `YYYY-MM-DD`, then ` HH:MM` unless it is midnight. `undefined` when out of the calendar. */
export function fromSerial(serial: number, system: DateSystem): string | undefined {
  const date = new Date(Math.round((serial - UNIX_EPOCH[system]) * 86_400) * 1000);
  if (!(serial >= 0 && date.getUTCFullYear() <= 9999)) return undefined;
  return date.toISOString().slice(0, 16).replace('T', ' ').replace(' 00:00', '');
}
