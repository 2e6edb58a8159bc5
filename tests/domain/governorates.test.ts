import { expect, test } from 'vitest';
import { findGovernorate, GOVERNORATES } from '#domain/checkout/governorates.ts';

test('each of the 24 governorates is found by its own name', () => {
  expect(new Set(GOVERNORATES).size).toBe(24);
  expect(GOVERNORATES.map((name) => findGovernorate(name))).toEqual(GOVERNORATES);
});

test.each([
  ['manouba', 'La Manouba'],
  ['El Kef', 'Le Kef'],
  ['kef', 'Le Kef'],
  [' GABES ', 'Gabès'],
  ['sidi-bouzid', 'Sidi Bouzid'],
])('%j is %s', (typed, official) => {
  expect(findGovernorate(typed)).toBe(official);
});

test.each(['', 'Paris', 'Tun', 'Ben el Arous'])('%j is none', (typed) => {
  expect(findGovernorate(typed)).toBeUndefined();
});
