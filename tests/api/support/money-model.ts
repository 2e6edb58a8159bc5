// An owner's notebook, which shares no code with the ledger. It strikes out and rewrites where the
// ledger appends, and keeps one running gap for each payment where the ledger keeps flags.
import { expect } from 'vitest';
import { accepted, millimes } from '#tests/support/money.ts';

const COURIERS = ['Rapide', 'Éclair'];
const NEXT = {
  new: { confirm: 'confirmed', pay: 'paid', cancel: 'cancelled' },
  confirmed: { pay: 'paid', cancel: 'cancelled' },
  shipped: { pay: 'paid', refuse: 'refused' },
  paid: { deliver: 'delivered', return: 'returned' },
  delivered: { return: 'returned' },
  refused: { return: 'returned' },
};

const dinars = (amount) => amount / 1000;
const pick = (roll, items) => items[roll(items.length || 1)];
const sum = (items, read) => items.reduce((total, item) => total + read(item), 0);

export const createModel = () => ({ orders: [], payments: [], cash: 0, refunds: 0 });

const coverOf = (model, order) => model.payments.find(({ covers }) => covers.has(order));
const isPayable = (model, courier, order) => order?.courier === courier && !coverOf(model, order);

export function expectedBooks(model, courier) {
  const concerns = (it) => courier === undefined || it.courier === courier;
  const orders = model.orders.filter(concerns);
  const payments = model.payments.filter(concerns);
  const totalAt = (status) => sum(orders, (it) => (it.status === status ? it.total : 0));
  const unpaid = orders.filter((order) => !coverOf(model, order));
  return {
    collected: sum(orders, (it) => it.collected) + sum(payments, (it) => it.kept),
    received: sum(payments, (it) => it.received),
    fees: sum(payments, (it) => it.fees),
    withheld: sum(payments, (it) => it.withheld),
    owed: sum(unpaid, (it) => it.collected) + sum(payments, (it) => it.gap),
    road: totalAt('shipped'),
    refused: totalAt('refused'),
  };
}

function notePaid(model, order) {
  order.isPaid = true;
  if (order.courier) order.collected = order.total;
  else model.cash += order.total;
}

async function newOrder({ books, model, roll }) {
  const { _id, number, totalPrice } = await books.order(1 + roll(4));
  const order = { _id, number, total: millimes(totalPrice), status: 'new', collected: 0 };
  model.orders.push(order);
  return order;
}

async function ship(world) {
  const order = await newOrder(world);
  const courier = pick(world.roll, [...COURIERS, ...COURIERS, undefined]);
  await world.books.move(order, 'confirm');
  const spelt = world.roll(2) && world.model.orders.some((it) => it.courier === courier);
  const parcel = {
    courier: spelt ? courier?.toUpperCase() : courier,
    trackingNumber: `TN${order.number}`,
  };
  await world.books.move(order, 'ship', parcel);
  return Object.assign(order, { courier, status: 'shipped' });
}

async function moveOn({ books, model, roll }) {
  const order = pick(roll, model.orders.filter(({ status }) => status in NEXT).slice(-8));
  if (!order) return false;
  const [type, status] = pick(roll, Object.entries(NEXT[order.status]));
  await books.move(order, type);
  order.status = status;
  if (type === 'pay') notePaid(model, order);
  if (type === 'return' && order.isPaid) model.refunds += order.total;
  return true;
}

/** Lines of any order at all: paid before, another courier's, refused, or never shipped. */
function drawLines({ model, roll }) {
  return Array.from({ length: 1 + roll(4) }, () => {
    const order = roll(8) === 0 ? undefined : pick(roll, model.orders.slice(-8));
    const due = !order || (!order.isPaid && order.status !== 'shipped') ? 0 : order.total;
    const collected = roll(3) === 0 ? 1 + roll(60_000) : due;
    return { order, collected, fee: roll(9000), isTracked: roll(2) === 0 };
  });
}

function notePayment(model, courier, number, lines, received) {
  const payment = { courier, number, covers: new Set(), received, fees: 0, withheld: 0, kept: 0 };
  payment.gap = -received;
  payment.later = 0;
  model.payments.push(payment);
  for (const { order, fee } of lines) {
    if (!isPayable(model, courier, order)) continue;
    if (order.status === 'shipped') notePaid(model, order);
    if (order.status === 'shipped' || order.status === 'paid') order.status = 'delivered';
    payment.covers.add(order);
    payment.fees += fee;
    payment.gap += order.collected - fee;
  }
  return true;
}

const recordsBy = (send) => async (world) => {
  const { model, roll } = world;
  const courier = pick(
    roll,
    COURIERS.filter((name) => model.orders.some((it) => it.courier === name)),
  );
  if (!courier) return false;
  const lines = drawLines(world);
  const net = Math.max(
    0,
    sum(lines, ({ collected, fee }) => collected - fee),
  );
  const received = roll(3) === 0 ? roll(150_000) : net;
  const number = await send(world, courier, lines, received);
  return number !== undefined && notePayment(model, courier, number, lines, received);
};

async function tick({ books, model }, courier, drawn, received) {
  const lines = drawn.map(({ order, collected, fee, isTracked }) => ({
    ...(order && !isTracked
      ? { orderNumber: order.number }
      : { trackingNumber: `tn-${order?.number ?? 0}` }),
    collected: dinars(collected),
    fee: dinars(fee),
  }));
  const body = { courier, lines, received: dinars(received) };
  const send = () => accepted(books.post('/payments', body, `payment ${model.payments.length}`));
  await send();
  return (await send()).number;
}

async function importStatement({ books, model }, courier, drawn, received) {
  const rows = drawn.map(({ order, collected, fee }) =>
    [
      `TN${order?.number ?? 0}`,
      ...[collected, fee, collected - fee].map((it) => dinars(it).toFixed(3)),
    ].join(';'),
  );
  const to = `/api/statements?${new URLSearchParams({ courier, received: dinars(received) })}`;
  const file = ['N° de suivi;Montant encaissé;Frais;Net', ...rows].join('\n');
  const answer = await books.admin.upload(Buffer.from(file), { to, filename: 'releve.csv' });
  if (answer.body.code !== 'nothing_new') return (await accepted(answer)).payment;
  expect(drawn.filter(({ order }) => isPayable(model, courier, order))).toEqual([]);
  return undefined;
}

async function settle({ books, model, roll }) {
  const flag = pick(roll, await books.read('/flags'));
  if (!flag) return false;
  const resolution = pick(
    roll,
    flag.resolutions.filter((it) => it !== 'tied'),
  );
  const whole = Math.abs(millimes(flag.gap));
  const part = whole > 0 && roll(2) ? 1 + roll(whole) : whole;
  await accepted(
    books.post(`/flags/${flag.number}/settlement`, { resolution, amount: dinars(part) }),
  );
  const payment = model.payments.find(({ number }) => number === flag.payment);
  const signed = Math.sign(flag.gap) * part;
  payment.gap -= signed;
  if (resolution === 'paid') payment.received += signed;
  if (resolution === 'paid') payment.later += signed;
  if (resolution === 'fee') payment.fees += signed;
  if (resolution === 'withheld') payment.withheld += signed;
  if (resolution === 'kept') payment.kept += part;
  return true;
}

async function correct({ books, model, roll }) {
  const entry = pick(
    roll,
    (await books.read('/entries?limit=25')).filter((it) => it.isCorrectable),
  );
  if (!entry) return false;
  const amount = (Math.abs(millimes(entry.standing)) + 1 + roll(79_999)) % 80_000;
  const body = { amount: dinars(amount), reason: 'Erreur de saisie' };
  await accepted(books.post(`/entries/${entry.number}/correction`, body));

  const change = (entry.amount < 0 ? -amount : amount) - millimes(entry.standing);
  const payment = model.payments.find(({ number }) => number === entry.payment);
  if (entry.kind === 'cash') model.cash += change;
  else if (entry.kind === 'refund') model.refunds += change;
  else if (entry.kind !== 'collected') {
    payment[entry.kind.endsWith('fee') ? 'fees' : entry.kind] += change;
    payment.gap -= change;
    if (entry.kind === 'received' && entry.settles) payment.later += change;
  } else if (payment) {
    payment.kept += change;
    payment.gap += change;
  } else {
    const order = model.orders.find(({ number }) => number === entry.order.number);
    order.collected += change;
    const cover = coverOf(model, order);
    if (cover) cover.gap += change;
  }
  return true;
}

async function cancelPayment({ books, model, roll }) {
  const payment = pick(
    roll,
    model.payments.filter(({ isCancelled }) => !isCancelled),
  );
  if (!payment) return false;
  await accepted(books.post(`/payments/${payment.number}/cancellation`, { reason: 'Doublon' }));
  // Only the money that changed hands afterwards stays.
  const { later } = payment;
  const left = { received: later, gap: -later, fees: 0, withheld: 0, kept: 0, covers: new Set() };
  Object.assign(payment, left, { isCancelled: true });
  return true;
}

/** Each answers whether it found something to act on. */
export const MOVES = {
  order: { weight: 1, make: newOrder },
  ship: { weight: 5, make: ship },
  event: { weight: 5, make: moveOn },
  payment: { weight: 2, make: recordsBy(tick) },
  statement: { weight: 2, make: recordsBy(importStatement) },
  settlement: { weight: 3, make: settle },
  correction: { weight: 3, make: correct },
  cancellation: { weight: 1, make: cancelPayment },
};
