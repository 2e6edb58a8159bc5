import { expect, test } from 'vitest';
import {
  checkRange,
  clampBound,
  keepTypedBound,
  rangeParameters,
  readRange,
} from '#domain/catalogue/listing-range.ts';
import * as french from '#domain/texts/fr/server.ts';

test.each([
  ['12,5', '40 dt', { from: 12.5, to: 40 }],
  ['40', '12.500', { from: 12.5, to: 40 }],
  ['', '40', { from: 0, to: 40 }],
  ['40', '', { from: 40, to: 1_000_000 }],
  ['20', '20,00', {}],
  ['', '', {}],
])('from "%s" to "%s" asks the API for %o', (from, to, parameters) => {
  expect(rangeParameters(readRange({ from, to }))).toEqual(parameters);
});

test.each([
  ['-5', '0'],
  ['2000000,5', '1000000'],
  ['99999999999999999999', '1000000'],
  ['12,50', '12,50'],
  ['cher', 'cher'],
  ['', ''],
])('leaving a field that holds "%s" makes it "%s"', (typed, clamped) => {
  expect(clampBound(typed)).toBe(clamped);
});

test('an entry that starts with e is cleared', () => {
  expect(['e', 'E5', '5e'].map(keepTypedBound)).toEqual(['', '', '5e']);
});

test('only the bound that is no amount is refused', () => {
  expect(checkRange({ from: ' ', to: '1.234.500' }, french)).toEqual({
    to: 'Saisissez un montant, comme 12,50.',
  });
});
