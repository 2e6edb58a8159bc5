import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unitPrice } from '#domain/pricing.ts';
import { MAX_PRICE } from '#domain/typed-numbers.ts';
import { highestShownUpTo, lowestShownFrom, salePriceOf } from '#server/products/sale-price.ts';

test('a bound on the stored price lets through exactly the shown prices within it', () => {
  fc.assert(
    fc.property(
      fc.oneof(fc.nat(300), fc.nat(MAX_PRICE)),
      fc.oneof(fc.constantFrom(0, 50), fc.nat(99)),
      fc.constantFrom(2, 3),
      fc.integer({ min: -11, max: 11 }),
      (price, promotion, decimals, gap) => {
        const shown = unitPrice(price, promotion, decimals);
        const bound = Math.max(0, shown + gap);
        const stored = salePriceOf(price, promotion);
        expect(stored >= lowestShownFrom(bound, decimals)).toBe(shown >= bound);
        expect(stored <= highestShownUpTo(bound, decimals)).toBe(shown <= bound);
      },
    ),
    { seed: 20260301, numRuns: 3000 },
  );
});
