import { beforeAll, expect, test } from 'vitest';
import { moneyMessages } from '#domain/messages/admin-money.ts';
import { courierPaymentMachine } from '#machines/books/courier-payment.ts';
import { useServer } from '#tests/paths/support/replay.ts';
import { createServices } from '#tests/support/device.ts';
import { accepted, openBooks } from '#tests/support/money.ts';
import { failNextCall, run } from '#tests/support/running.ts';

const server = useServer();
const SUBMIT = { type: 'payment.submitted' };
let books;

const types = (name, value) => ({ type: 'field.changed', name, value });
const ticks = ({ number }) => ({ type: 'parcels.ticked', numbers: [number], isTicked: true });
const feeFor = ({ number }, value) => ({ type: 'fee.changed', number, value });
const faultsIn = ({ context: { errors } }) => Object.keys(errors).filter((name) => errors[name]);

beforeAll(async () => {
  await accepted(server.owner.put('/api/settings', { taxRate: 0, shippingFee: 0 }));
  books = await openBooks(server.owner, 50);
});

async function openPayment(courier, prepare) {
  const app = createServices(server, { token: server.owner.token, location: '/admin/payment' });
  prepare?.(app);
  const payment = run(courierPaymentMachine, { app, courier });
  return { ...payment, app, opened: await payment.send() };
}

test("only the courier's unpaid parcels are listed, however its name is spelt", async () => {
  await books.parcel('Aller');
  const [paid, unpaid] = [await books.parcel('Éclair', 'refuse'), await books.parcel('Éclair')];
  await books.pay('Éclair', [{ orderNumber: paid.number, fee: 0 }], 0);
  expect((await openPayment('eclair')).opened.context).toMatchObject({
    courier: 'Éclair',
    total: 1,
    parcels: [{ order: { number: unpaid.number } }],
  });
  const { failure } = (await openPayment('Inconnu')).opened.context;
  expect(failure).toMatchObject({ status: 404, message: moneyMessages.payment.unknownCourier });
});

test('parcels beyond those that the server lists are still counted', async () => {
  for (let count = 0; count < 3; count += 1) await books.parcel('Débordé');
  const onRequest = ({ request }) =>
    new Request(request.url.replace('limit=500', 'limit=1'), request);
  const { opened } = await openPayment('Débordé', ({ api }) => api.use({ onRequest }));
  expect([opened.context.parcels.length, opened.context.total]).toEqual([1, 3]);
});

test('a refusal clears the search, and each correction clears its own error alone', async () => {
  const order = await books.parcel('Rapide');
  const { press } = await openPayment('Rapide');
  const { context } = press(types('search', 'personne'), SUBMIT);
  expect([context.draft.search, context.refusals]).toEqual(['', 1]);
  expect(faultsIn(press(ticks(order)))).toEqual(['received']);
  expect(faultsIn(press(feeFor(order, 'sept'), SUBMIT, feeFor(order, '7')))).toEqual(['received']);
  const typed = press(feeFor(order, 'sept'), SUBMIT, types('received', '43'));
  expect(faultsIn(typed)).toEqual([`ownFees.${order.number}`]);
});

test('a failure goes with the next try, and Back does not lead to a recorded payment', async () => {
  const order = await books.parcel('Lent');
  const { press, send, app, opened } = await openPayment('Lent', failNextCall);
  expect([opened.value, opened.context.refusals]).toEqual(['unavailable', 1]);
  expect((await send({ type: 'retry.requested' })).context.failure).toBeUndefined();
  failNextCall(app, 400);
  expect((await send(ticks(order), types('received', '50'), SUBMIT)).context.failure).toBeDefined();
  expect(press(SUBMIT).context.failure).toBeUndefined();
  await send();
  expect(app.notices).toMatchObject([{ tone: 'success' }]);
  expect(app.navigation.history).toEqual(['/admin/money']);
});

test('the fees of returns alone are typed as a negative payment', async () => {
  const order = await books.parcel('Retours', 'refuse');
  const { send } = await openPayment('Retours');
  const { value } = await send(
    ticks(order),
    types('returnFee', '3'),
    types('received', '−3 dt'),
    SUBMIT,
  );
  expect(value).toBe('recorded');
  expect(await books.read('/entries?courier=Retours&kind=received')).toMatchObject([
    { amount: -3 },
  ]);
});

test('a parcel that a colleague has paid for leaves the list, and the rest of the typing stays', async () => {
  const [taken, left] = [await books.parcel('Double'), await books.parcel('Double')];
  const { send, app } = await openPayment('Double');
  await books.pay('Double', [{ orderNumber: taken.number, fee: 1 }], 49);
  const typing = [ticks(taken), ticks(left), types('fee', '7'), types('received', '86')];
  const { value, context } = await send(...typing, SUBMIT);
  expect([value, await books.statusOf(left)]).toEqual(['ticking', 'shipped']);
  expect(context.draft).toMatchObject({ ticked: [left.number], fee: '7', received: '86' });
  expect(app.notices).toMatchObject([{ text: expect.stringContaining(`n° ${taken.number}.`) }]);
});
