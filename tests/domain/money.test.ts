import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  formatAmount,
  formatMoney,
  formatRate,
  scaleAmount,
  toDinars,
  toMillimes,
} from '#domain/shared/money.ts';
import { parseAmount } from '#domain/shared/typed-numbers.ts';

const amounts = fc.integer({ min: 0, max: 1e12 });
const unbreakable = (text) => text.replaceAll(' ', '\u00a0');

describe('dinars and millimes', () => {
  test.each([
    [19.99, 19_990],
    [1.005, 1005],
    [8.095, 8095],
    [0.1 + 0.2, 300],
    [0, 0],
  ])('%d dt is %d millimes', (dinars, millimes) => {
    expect(toMillimes(dinars)).toBe(millimes);
  });

  test('an amount survives the trip through JSON dinars', () => {
    fc.assert(
      fc.property(amounts, (amount) => {
        expect(toMillimes(JSON.parse(JSON.stringify(toDinars(amount))))).toBe(amount);
      }),
      { seed: 1 },
    );
  });
});

describe('scaleAmount', () => {
  test.each([
    [10_040, 1, 10, 2, 1000],
    [10_050, 1, 10, 2, 1010],
    [10_250, 1, 10, 2, 1030],
    [1005, 1, 1, 2, 1005],
    [10_050, 1, 10, 3, 1005],
    [1, 1, 2, 3, 1],
    [1, 49, 100, 3, 0],
    [2009, 1, 2, 2, 1000],
    [0, 7, 100, 2, 0],
    [999_999_999_999_995, 999_999, 1_999_998, 3, 499_999_999_999_998],
  ])('%d × %d / %d to %d decimals is %d', (amount, numerator, denominator, decimals, scaled) => {
    expect(scaleAmount(amount, numerator, denominator, decimals)).toBe(scaled);
  });
});

describe('formatting', () => {
  test.each([
    [1_234_500, 2, '1 234,50 dt'],
    [1_234_500, 3, '1 234,500 dt'],
    [0, 2, '0,00 dt'],
    [50, 2, '0,05 dt'],
    [5, 2, '0,005 dt'],
    [999_990, 2, '999,99 dt'],
    [1_234_567_890, 2, '1 234 567,89 dt'],
    [-123_450, 2, '-123,45 dt'],
  ])('%d millimes with %d decimals read %s', (amount, decimals, text) => {
    expect(formatMoney(amount, decimals)).toBe(unbreakable(text));
  });

  test('two decimals are the default', () => {
    expect(formatAmount(12_500)).toBe('12,50');
    expect(formatMoney(12_500)).toBe(unbreakable('12,50 dt'));
  });

  test('what the shop displays can be typed back', () => {
    fc.assert(
      fc.property(amounts, fc.constantFrom(2, 3), (amount, decimals) => {
        expect(parseAmount(formatMoney(amount, decimals))).toBe(amount);
      }),
      { seed: 2 },
    );
  });

  test.each([
    [0.07, '7 %'],
    [0.075, '7,5 %'],
    [0.123456, '12,3456 %'],
    [0, '0 %'],
  ])('the rate %d reads %s', (rate, text) => {
    expect(formatRate(rate)).toBe(unbreakable(text));
  });
});
