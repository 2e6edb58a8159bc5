import { expect, test } from 'vitest';
import { callBackChoices, momentOf, readTunisTime } from '#domain/orders/call-back.ts';

const inTunis = (time) => Date.parse(`${time}+01:00`);
const choicesAt = (time) =>
  callBackChoices(inTunis(time)).map(({ at }) => momentOf(at, inTunis(time)));

test('the quick choices are round times in Tunis, and offer the evening only while it is far', () => {
  expect(choicesAt('2026-03-10T10:02')).toEqual([
    'à 10:35',
    'à 11:05',
    'à 12:05',
    'à 18:00',
    'demain à 09:00',
  ]);
  expect(choicesAt('2026-12-31T23:15')).toEqual([
    'à 23:45',
    'demain à 00:15',
    'demain à 01:15',
    'demain à 09:00',
  ]);
});

test('a typed time is read in Tunis', () => {
  expect(readTunisTime('2026-07-01T00:30')).toBe(Date.parse('2026-06-30T23:30Z'));
  expect(['', '2026-13-01T10:00'].map(readTunisTime)).toEqual([undefined, undefined]);
});

test('a further day is named by its date', () => {
  const now = inTunis('2026-03-10T00:10');
  expect(momentOf(inTunis('2026-03-09T23:50'), now)).toBe('hier à 23:50');
  expect(momentOf(inTunis('2026-03-12T08:00'), now)).toBe('le 12/03 à 08:00');
});
