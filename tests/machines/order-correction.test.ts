import { expect, test } from 'vitest';
import { orderEditorMessages } from '#domain/messages/order-editor.ts';
import { basisQuery, isUnsaved } from '#machines/orders/editor/correction-setup.ts';
import { orderCorrectionMachine } from '#machines/orders/editor/correction.ts';
import { useServer } from '#tests/paths/support/replay.ts';
import { createServices } from '#tests/support/device.ts';
import { correct, enter, sendEvent } from '#tests/support/order-edits.ts';
import { place, sell } from '#tests/support/orders.ts';
import { run } from '#tests/support/running.ts';
import { read, success } from '#tests/support/screens.ts';

const server = useServer();
const SUBMIT = { type: 'draft.submitted' };

const typesStreet = (value) => ({
  type: 'draft.edited',
  edit: { kind: 'address', field: 'address', value },
});
const oneArticle = async () => [{ product: await sell(server.owner), qty: 1 }];

async function openCorrection(existing) {
  const order = existing ?? (await enter(server.owner, await oneArticle()));
  const app = createServices(server, { token: server.owner.token });
  const basis = await read(app, basisQuery(order._id));
  const stored = async () => (await server.owner.get(`/api/orders/${order._id}`)).body;
  return { ...run(orderCorrectionMachine, { app, basis }), app, order, stored };
}

test("a new street is unsaved until it is sent, and the customer's note stays", async () => {
  const noted = await place(server.owner, await oneArticle(), { description: 'Sonner fort' });
  const { press, send, app, stored } = await openCorrection(noted);
  expect(isUnsaved(press().context)).toBe(false);
  expect(isUnsaved(press(typesStreet('9 rue Neuve')).context)).toBe(true);
  expect((await send(SUBMIT)).value).toBe('saved');
  expect(await stored()).toMatchObject({
    shippingAddress: { address: '9 rue Neuve' },
    description: 'Sonner fort',
  });
  expect(app.notices).toEqual([success(orderEditorMessages.corrected(noted.number))]);
});

test("a colleague's change is merged and pointed out, until the next edit", async () => {
  const { press, send, order } = await openCorrection();
  await correct(server.owner, order, { address: { city: 'Gabès' } });
  const { value, context } = await send(typesStreet('9 rue Neuve'), SUBMIT);
  expect(value).toEqual({ editing: 'outdated' });
  expect(context.draft.address).toMatchObject({ address: '9 rue Neuve', city: 'Gabès' });
  expect(press(typesStreet('')).value).toEqual({ editing: 'typing' });
  expect(Object.keys(press(SUBMIT).context.errors)).toEqual(['shippingAddress.address']);
});

test('an order that was cancelled meanwhile closes the editor, with the cause', async () => {
  const { send, order } = await openCorrection();
  await sendEvent(server.owner, order, 'cancel');
  const { value, context } = await send(typesStreet('9 rue Neuve'), SUBMIT);
  expect([value, context.failure.message]).toEqual(['closed', expect.stringContaining('annulée')]);
});
