const SHOP_CLOCK = new Intl.DateTimeFormat('sv-SE', {
  timeZone: 'Africa/Tunis',
  dateStyle: 'short',
  timeStyle: 'short',
});

/** `YYYY-MM-DD HH:MM` in Tunis. Swedish is the locale that writes dates this way. */
export function formatDayAndTime(instant: string | number): string {
  return SHOP_CLOCK.format(new Date(instant));
}

/** `YYYY-MM-DD` in Tunis. */
export function formatDay(instant: string | number): string {
  return formatDayAndTime(instant).slice(0, 10);
}
