import { dayNumberOf, startOfDay } from '#domain/books/dashboard.ts';
import { deskMessages } from '#domain/messages/desk.ts';
import { formatDayAndTime } from '#domain/shared/dates.ts';

const text = deskMessages.callBack;

export const MAX_CALL_BACK_DAYS = 30;

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const ROUNDING_MS = 5 * MINUTE_MS;
const EVENING_HOUR = 18;
const MORNING_HOUR = 9;

export interface CallBackChoice {
  label: string;
  at: number;
}

/** The times that customers ask for, in order. The evening is offered while it is further than the delays. */
export function callBackChoices(now: number): CallBackChoice[] {
  const after = (delay: number): number => Math.ceil((now + delay) / ROUNDING_MS) * ROUNDING_MS;
  const today = dayNumberOf(now);
  const latestDelay = after(2 * HOUR_MS);
  const evening = startOfDay(today) + EVENING_HOUR * HOUR_MS;
  return [
    { label: text.inHalfAnHour, at: after(HOUR_MS / 2) },
    { label: text.inOneHour, at: after(HOUR_MS) },
    { label: text.inTwoHours, at: latestDelay },
    ...(evening > latestDelay ? [{ label: text.thisEvening, at: evening }] : []),
    { label: text.tomorrowMorning, at: startOfDay(today + 1) + MORNING_HOUR * HOUR_MS },
  ];
}

/** What a `datetime-local` field holds, read in Tunis whatever the device's time zone. */
export function readTunisTime(typed: string): number | undefined {
  const [, day, hours, minutes] = /^(\d{4}-\d\d-\d\d)T(\d\d):(\d\d)/.exec(typed) ?? [];
  if (day === undefined) return undefined;
  const at = startOfDay(dayNumberOf(day)) + Number(hours) * HOUR_MS + Number(minutes) * MINUTE_MS;
  return Number.isNaN(at) ? undefined : at;
}

export function checkCallBack(at: number, now: number): string | undefined {
  if (Number.isNaN(at)) return text.required;
  if (at <= now) return text.past;
  return at > now + MAX_CALL_BACK_DAYS * 24 * HOUR_MS ? text.tooFar(MAX_CALL_BACK_DAYS) : undefined;
}

/** `HH:MM` in Tunis. */
export function timeOf(instant: string | number): string {
  return formatDayAndTime(instant).slice(11);
}

/** « à 15:30 », « demain à 09:00 » or « le 28/12 à 09:00 ». */
export function momentOf(instant: string | number, now: number): string {
  const [, month = '', day = ''] = formatDayAndTime(instant).split(/[- ]/);
  const days = dayNumberOf(instant) - dayNumberOf(now);
  return deskMessages.moment(days, `${day}/${month}`, timeOf(instant));
}
