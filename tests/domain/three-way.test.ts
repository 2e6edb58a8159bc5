import { expect, test } from 'vitest';
import { mergedRecord, outcomeOf } from '#domain/shared/three-way.ts';

test.each([
  ['a', 'a', 'mine'],
  ['a', 'b', 'mine'],
  ['b', 'b', 'mine'],
  ['b', 'a', 'theirs'],
  ['b', 'c', 'clash'],
])('from a, their %s and my %s come to %s', (theirs, mine, outcome) => {
  expect(outcomeOf({ before: ['a'], theirs: [theirs], mine: [mine] })).toBe(outcome);
});

test('properties merge one by one, unless they go together', () => {
  const versions = {
    before: { name: 'S', price: 10, formerPrice: 0 },
    theirs: { name: 'M', price: 10, formerPrice: 12 },
    mine: { name: 'S', price: 15, formerPrice: 0 },
  };
  expect(mergedRecord(versions)).toEqual({ name: 'M', price: 15, formerPrice: 12 });
  expect(mergedRecord(versions, ['price', 'formerPrice'])).toEqual({ ...versions.mine, name: 'M' });
});
