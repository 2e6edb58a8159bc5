// The races that a shop must win on any database, each spread over two server processes.
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { DEFAULT_SETTINGS } from '#domain/settings/settings.ts';
import { createAdmin } from './browser.ts';
import { liveClient, registerCustomer } from './live-shop.ts';
import { attemptOf, send } from './order-stream.ts';
import { ADDRESS, moveOrder, orderOf, place, sell, stockOf } from './orders.ts';
import { booksOf } from './races-books.ts';
import { startShop } from './shop-process.ts';

const BUYERS = 200;
const SIZES = { sizes: ['S', 'M'], sizesPrices: [10, 12] };

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** How many answers there are of each status and code. */
function outcomesOf(answers) {
  const outcomes = {};
  for (const { status, body } of answers) {
    const outcome = [status, body.code].filter(Boolean).join(' ');
    outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
  }
  return outcomes;
}

/** By the time that the tests run, `shops` must hold two processes on one database. */
export function testRaces(shops) {
  let books, admin, buyers;

  beforeAll(async () => {
    books = booksOf(shops[0]);
    ({ admin, buyers } = await books.enrol(BUYERS));
  });

  const shopAt = (rank) => shops[rank % shops.length];
  const owner = (rank = 0) => liveClient(shopAt(rank), admin);
  const allAtOnce = (attempts) => Promise.all(attempts.map((one, rank) => send(shopAt(rank), one)));
  const ordersFor = async (product) =>
    (await books.audit()).filter(({ lines }) => lines.some((line) => line.product_id === product));

  async function expectTenWinners(product, answers) {
    expect(outcomesOf(answers)).toEqual({ 201: 10, '409 out_of_stock': BUYERS - 10 });
    const told = buyers.flatMap(({ id }, rank) =>
      answers[rank].status === 201 ? [[answers[rank].body._id, id]] : [],
    );
    const stored = (await ordersFor(product)).map(({ id, user_id }) => [id, user_id]);
    expect(new Map(stored)).toEqual(new Map(told));
  }

  test('200 buyers at once for 10 units make 10 orders', async () => {
    const product = await sell(owner(), { countInStock: 10 });
    const answers = await allAtOnce(buyers.map((one) => attemptOf(one, [{ product, qty: 1 }])));
    await expectTenWinners(product, answers);
    expect(await stockOf(owner(1), product)).toBe(0);
  });

  test('200 buyers at once for 3 units of one size and 7 of another make 10 orders', async () => {
    const product = await sell(owner(), { ...SIZES, sizesStock: [3, 7] });
    // Two by two, so that each process is asked for both sizes.
    const sizeAt = (rank) => (rank % 4 < 2 ? 'S' : 'M');
    const answers = await allAtOnce(
      buyers.map((one, rank) => attemptOf(one, [{ product, qty: 1, size: sizeAt(rank) }])),
    );
    await expectTenWinners(product, answers);
    const sold = (await ordersFor(product)).map(({ lines }) => lines[0].size);
    expect(sold.toSorted().join('')).toBe('MMMMMMMSSS');
    expect((await owner(1).get(`/api/products/${product}`)).body).toMatchObject({
      sizesStock: [0, 0],
      countInStock: 0,
    });
  });

  test('an order that loses one of its products gives the others back', async () => {
    // Stock is taken by id: the scarce product comes last, when the other is already taken.
    const [plentiful, scarce] = [await sell(owner()), await sell(owner())].toSorted();
    await owner().put(`/api/products/${plentiful}`, { countInStock: 100 });
    const lines = [plentiful, scarce].map((product) => ({ product, qty: 3 }));
    const answers = await allAtOnce(times(30, (rank) => attemptOf(buyers[rank], lines)));
    expect(outcomesOf(answers)).toEqual({ 201: 3, '409 out_of_stock': 27 });
    expect([await stockOf(owner(), plentiful), await stockOf(owner(), scarce)]).toEqual([91, 1]);
    expect(await ordersFor(plentiful)).toHaveLength(3);
  });

  test('orders for the same products in opposite order all pass, while an admin saves them', async () => {
    const shared = await sell(owner(), { countInStock: 100 });
    const sized = await sell(owner(), { ...SIZES, sizesStock: [100, 100] });
    const lines = [
      { product: shared, qty: 1 },
      { product: sized, qty: 1, size: 'S' },
      { product: sized, qty: 2, size: 'M' },
    ];
    const attempts = times(40, (rank) =>
      attemptOf(buyers[rank], rank % 4 < 2 ? lines : lines.toReversed()),
    );
    const keepSaving = async (product, rank) => {
      const saves = [];
      while (saves.length < 8) {
        const description = `Recette ${saves.length}`;
        saves.push(await owner(rank).put(`/api/products/${product}`, { description }));
      }
      return saves;
    };

    const saving = [shared, sized].map(keepSaving);
    const [answers, ...saves] = await Promise.all([allAtOnce(attempts), ...saving]);
    expect(outcomesOf(answers)).toEqual({ 201: 40 });
    expect(outcomesOf(saves.flat())).toEqual({ 200: 16 });
    expect(await stockOf(owner(), shared)).toBe(60);
    expect(await stockOf(owner(), sized)).toEqual([60, 20]);
    expect(await ordersFor(shared)).toHaveLength(40);
  });

  test('50 copies of one request make one order, which all are told', async () => {
    // The last units: a copy that was not recognised would be refused for want of stock.
    const product = await sell(owner(), { countInStock: 2 });
    const attempt = attemptOf(buyers[0], [{ product, qty: 2 }]);
    const answers = await allAtOnce(times(50, () => attempt));
    expect(answers).toEqual(times(50, () => ({ status: 201, body: answers[0].body })));
    expect(await ordersFor(product)).toMatchObject([{ id: answers[0].body._id }]);
    expect(await stockOf(owner(), product)).toBe(0);
  });

  test.each([
    { name: 'cancellations and payments', before: [], rivals: ['cancel', 'pay'] },
    { name: 'cancellations and shipments', before: ['confirm'], rivals: ['cancel', 'ship'] },
    { name: 'returns', before: ['pay', 'deliver'], rivals: ['return', 'return'] },
  ])('of racing $name one wins, and stock comes back at most once', async ({ before, rivals }) => {
    const product = await sell(owner());
    const winners = await Promise.all(
      times(4, async (turn) => {
        const { _id } = await place(liveClient(shopAt(turn), buyers[turn]), [{ product, qty: 2 }]);
        for (const type of before) await moveOrder(owner(), _id, type);
        // Two by two, so that each process is sent both events.
        const typeAt = (rank) => rivals[(turn + Math.floor(rank / 2)) % 2];
        const answers = await Promise.all(
          times(4, (rank) => owner(rank).post(`/api/orders/${_id}/events`, { type: typeAt(rank) })),
        );
        expect(outcomesOf(answers)).toEqual({ 200: 1, '409 transition_not_allowed': 3 });
        return typeAt(answers.findIndex(({ status }) => status === 200));
      }),
    );
    const stillSold = winners.filter((type) => type === 'pay' || type === 'ship');
    expect(await stockOf(owner(1), product)).toBe(10 - 2 * stillSold.length);
    expect(await ordersFor(product)).toHaveLength(4);
  });

  test('racing payments and deliveries are each recorded once, in that order', async () => {
    const product = await sell(owner());
    const placed = await Promise.all(
      times(6, (rank) => place(liveClient(shopAt(rank), buyers[rank]), [{ product, qty: 1 }])),
    );
    const race = (id, step) =>
      Promise.all(times(4, (rank) => owner(rank).put(`/api/orders/${id}/${step}`)));

    await Promise.all(
      placed.map(async ({ _id }) => {
        const [payments, early] = await Promise.all([race(_id, 'pay'), race(_id, 'deliver')]);
        const late = await race(_id, 'deliver');
        expect(outcomesOf([...payments, ...late])).toEqual({ 200: 8 });
        // A delivery that overtakes every payment is refused.
        expect(['200', '409 transition_not_allowed']).toEqual(
          expect.arrayContaining(Object.keys(outcomesOf(early))),
        );
        expect(new Set([...payments, ...late].map(({ body }) => body.paidAt)).size).toBe(1);
        expect(new Set(late.map(({ body }) => body.deliveredAt)).size).toBe(1);
      }),
    );
    const steps = (await ordersFor(product)).map(({ history }) => history.map(({ type }) => type));
    expect(steps).toEqual(times(6, () => ['place', 'pay', 'deliver']));
  });

  // The other races need the bounds lifted, so this one has its own processes.
  test("a new buyer's orders that race through two processes stop at the bound", async () => {
    const first = await startShop({ rateLimits: true });
    onTestFinished(first.dispose);
    const seller = liveClient(first, await createAdmin(first));
    const { dataDir, databaseUrl } = first;
    const second = await startShop({ rateLimits: true, dataDir, databaseUrl });
    onTestFinished(second.kill);
    const product = await sell(seller, { countInStock: 1000 });
    const buyer = await registerCustomer(first);
    const { unitsPerNewBuyer } = DEFAULT_SETTINGS;

    const racing = Array.from({ length: 20 }, async (_, n) => {
      const shippingAddress = { ...ADDRESS, phone: String(20_000_000 + n) };
      const order = orderOf([{ product, qty: unitsPerNewBuyer / 5 }], { shippingAddress });
      return (await liveClient(n % 2 ? first : second, buyer).post('/api/orders', order)).body.code;
    });
    expect((await Promise.all(racing)).filter((code) => code === 'call_the_shop')).toHaveLength(15);
    expect(await stockOf(seller, product)).toBe(1000 - unitsPerNewBuyer);
  });
}
