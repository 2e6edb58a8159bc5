// What holds after every step. What holds of a new order is checked as it enters the books.
import { expect } from 'vitest';
import { cartMessages } from '#domain/messages/cart.ts';
import { totalsOf } from '#machines/checkout/order.ts';
import { totalOf } from './oracle.ts';

function checkTab({ actors }, { storedLines, reached }) {
  const cart = actors.cart.getSnapshot();
  const { lines } = cart.context;
  expect(lines, 'every tab shows the stored cart').toEqual(storedLines());
  const articles = new Set(lines.map(({ product, size, color }) => `${product} ${size} ${color}`));
  expect(articles.size, 'no duplicate line').toBe(lines.length);
  if (cart.hasTag('refused')) reached.add(`a line refused as ${cart.value.lines.refused}`);

  const { context } = actors.checkout.getSnapshot();
  // After a refusal the screen shows the server's figures, which `world.ts` holds to the rule.
  if (context.quote === undefined) {
    const inStock = lines.filter(({ countInStock }) => countInStock > 0);
    expect(totalsOf(context).total / 1000, 'the total follows the rule').toBe(totalOf(inStock));
  }
  if (actors.auth.getSnapshot().matches({ visitor: 'interrupted' }))
    reached.add('an expired session');
  const broken = Object.values(actors).filter((actor) => actor.getSnapshot().status !== 'active');
  expect(broken.length, 'no actor stops').toBe(0);
}

function checkNoLineIsLost(linesBefore, { storedLines, released, shelf, browser }) {
  const kept = storedLines().map(({ requestId }) => requestId);
  const told = browser.tabs.flatMap(({ actors }) => actors.cart.getSnapshot().context.changes);
  // The shop may take out a line that it can no longer serve, provided that it says so.
  function isExplained({ product, size }) {
    const { name, wasWithdrawn } = shelf.find(({ _id }) => _id === product);
    const { withdrawn, crowdedOut } = cartMessages.changes;
    const reasons = wasWithdrawn ? [withdrawn, crowdedOut] : [crowdedOut];
    return reasons.some((reason) => told.includes(reason(`${name} (${size})`)));
  }
  const lost = linesBefore.filter(
    (line) => !kept.includes(line.requestId) && !released.has(line.requestId) && !isExplained(line),
  );
  expect(lost, 'no line leaves without an order, a logout or a request').toEqual([]);
}

async function checkOrders({ admin, placed, reached }) {
  const { body: orders } = await admin.get('/api/orders');
  expect(orders.length, 'the shop has only the orders that were sent').toBe(placed.size);
  for (const { isPaid, paidAt, deliveredAt } of orders.filter(({ isDelivered }) => isDelivered)) {
    expect(isPaid && paidAt <= deliveredAt, 'never delivered before paid').toBe(true);
    reached.add('a delivery');
  }
}

function checkReceipts({ browser, receipts }) {
  const kept = (browser.read('receipts') ?? []).map(({ _id }) => _id);
  expect(kept.sort(), "the device keeps each guest's link, once").toEqual([...receipts].sort());
}

export async function checkInvariants(world, before) {
  checkReceipts(world);
  for (const tab of world.browser.tabs) checkTab(tab, world);
  checkNoLineIsLost(before.lines, world);
  if (world.writes > before.writes) await checkOrders(world);
}
