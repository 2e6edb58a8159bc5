import fc from 'fast-check';
import { expect, test } from 'vitest';
import { useApi } from '#tests/support/api.ts';
import { millimes, openBooks } from '#tests/support/money.ts';
import { createModel, expectedBooks, MOVES } from './support/money-model.ts';

const api = useApi();

const SEEDS = [20_260_301, 7, 1956];
const STEPS = 130;
const CHECK_EVERY = 3;

const weighted = Object.entries(MOVES).flatMap(([name, { weight }]) => Array(weight).fill(name));
const step = fc.tuple(
  fc.constantFrom(...weighted),
  fc.noBias(fc.array(fc.nat(1_000_000), { minLength: 40, maxLength: 40 })),
);

function figuresOf({ owed, road, refused, collected, flags, allTime }) {
  const { fee, return_fee: returnFee, received, withheld } = allTime;
  const figures = {
    collected: millimes(allTime.collected),
    received: millimes(received),
    fees: millimes(fee) + millimes(returnFee),
    withheld: millimes(withheld),
    // From the parcels and flags on the screen, not from the ledger's own subtraction.
    owed: millimes(collected.amount) + millimes(flags.amount),
    road: millimes(road.amount),
    refused: millimes(refused.amount),
  };
  expect(figures.collected).toBe(figures.received + figures.fees + figures.withheld + figures.owed);
  expect(millimes(owed)).toBe(figures.owed);
  return figures;
}

async function expectAgreement(books, model, when) {
  const { all, couriers } = await books.read('');
  for (const { name, books: figures } of couriers) {
    expect(figuresOf(figures), `${name}, ${when}`).toEqual(expectedBooks(model, name));
  }
  expect(figuresOf(all), when).toEqual(expectedBooks(model));
  expect(millimes(all.allTime.cash), when).toBe(model.cash);
  expect(millimes(all.allTime.refund), when).toBe(model.refunds);
}

test.each(SEEDS)('collected = received + fees + withheld + still owed (seed %i)', async (seed) => {
  const admin = await api.admin();
  await admin.put('/api/settings', { priceDecimals: 3 });
  const books = await openBooks(admin, 12.347);
  const model = createModel();
  const made = new Set();
  let journal = [];

  for (const [rank, [name, dice]] of fc
    .sample(fc.noBias(step), { seed, numRuns: STEPS })
    .entries()) {
    const roll = (sides) => dice.pop() % sides;
    api.clock.advance(roll(3) * 3_600_000);
    if (await MOVES[name].make({ books, model, roll })) made.add(name);
    if (rank % CHECK_EVERY !== 0) continue;
    await expectAgreement(books, model, `after step ${rank}, ${name}`);
    const grown = await api.db.selectFrom('ledger').selectAll().orderBy('number').execute();
    expect(grown.slice(0, journal.length)).toEqual(journal);
    journal = grown;
  }

  await expectAgreement(books, model, 'at the end');
  expect([...made].sort()).toEqual(Object.keys(MOVES).sort());
  const entries = await books.read('/entries?limit=500');
  for (const [kind, total] of Object.entries((await books.read('')).all.allTime)) {
    const amounts = entries.filter((it) => it.kind === kind).map((it) => millimes(it.amount));
    expect(
      amounts.reduce((sum, amount) => sum + amount, 0),
      kind,
    ).toBe(millimes(total));
  }
  for (const order of model.orders) expect(await books.statusOf(order)).toBe(order.status);
});
