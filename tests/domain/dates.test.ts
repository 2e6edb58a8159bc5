import { expect, test } from 'vitest';
import { formatDay, formatDayAndTime } from '#domain/shared/dates.ts';

test('the day changes at midnight in Tunis, an hour before UTC', () => {
  expect(formatDay('2025-12-31T22:59:59.999Z')).toBe('2025-12-31');
  expect(formatDay('2025-12-31T23:00:00.000Z')).toBe('2026-01-01');
});

test('times are on a 24-hour clock, with no summer time', () => {
  expect(formatDayAndTime('2026-01-04T23:05:00Z')).toBe('2026-01-05 00:05');
  expect(formatDayAndTime(Date.UTC(2026, 6, 14, 17, 30))).toBe('2026-07-14 18:30');
});
