// Seeded random walks over the wired app. WALK_SEEDS=7 replays one, and WALK_SEEDS=1-500 looks further.
import { expect, test } from 'vitest';
import { useApi } from '#tests/support/api.ts';
import { checkInvariants } from './invariants.ts';
import { drawStep } from './steps.ts';
import { createWorld } from './world.ts';

const STEPS_PER_WALK = 400;
const [first, last = first] = (process.env.WALK_SEEDS ?? '1-6').split('-').map(Number);
const seeds = Array.from({ length: last - first + 1 }, (_, index) => first + index);

const server = useApi();

/** A linear congruential generator, of which only the high bits are used. */
function randomFrom(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
}

async function walk(seed, reached) {
  const random = randomFrom(seed);
  const world = await createWorld(server, random, reached);
  const { browser } = world;
  const told = [];
  let tabIndex = 0;
  try {
    while (told.length < STEPS_PER_WALK) {
      if (random() < 0.15) tabIndex = 1 - tabIndex;
      const [name, { take }] = drawStep(random);
      const before = { lines: world.storedLines(), writes: world.writes };
      told.push(`${told.length + 1}. [tab ${tabIndex + 1}] ${name}`);
      const detail = await take(world, browser.tabs[tabIndex]);
      if (typeof detail === 'string') told.push(`${told.pop()}: ${detail}`);
      if (!detail) told.pop();
      await browser.settle();
      await checkInvariants(world, before);
    }
  } catch (error) {
    error.message += `\n\nReplay with WALK_SEEDS=${seed}. The steps:\n${told.join('\n')}`;
    throw error;
  } finally {
    for (const tab of browser.tabs) tab.stop();
  }
}

const reached = new Set();

test.each(seeds)('the invariants hold along walk %i', (seed) => walk(seed, reached));

test('between them, the walks meet every kind of trouble', () => {
  expect([...reached].sort()).toEqual(
    expect.arrayContaining([
      'a delivery',
      'a delivery refused before payment',
      "a guest's order",
      'a line refused as duplicate',
      'a line refused as stock',
      'a logout',
      'a retry that got the same order',
      'an expired session',
      'an order',
      'an order found by its key',
      'an order refused as idempotency_key_reused',
      'an order refused as out_of_stock',
      'an order refused as repriced',
      'an order whose answer was lost',
    ]),
  );
});
