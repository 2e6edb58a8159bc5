// What the generated paths leave out: what the page waits for, what it would lose, and what it says.
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { adminProductMessages as messages } from '#domain/messages/admin-product.ts';
import { productEditMachine } from '#machines/catalogue/admin/product-edit.ts';
import { useServer } from '#tests/paths/support/replay.ts';
import { createServices } from '#tests/support/device.ts';
import { moveOrder, place, sell } from '#tests/support/orders.ts';
import { failNextCall, run } from '#tests/support/running.ts';
import { success } from '#tests/support/screens.ts';

const server = useServer();
const SUBMIT = { type: 'product.submitted' };

const types = (changes) => ({ type: 'form.fieldsChanged', changes });
const drops = (...files) => ({ type: 'form.filesAdded', files });
const tagsOf = ({ tags }) => [...tags].sort();
const isAt = (state) => (snapshot) => snapshot.matches(`open.${state}`);

async function photoOf(background) {
  const picture = sharp({ create: { width: 8, height: 8, channels: 3, background } });
  return new File([await picture.png().toBuffer()], `${background}.png`, { type: 'image/png' });
}

async function openForm(fields) {
  const id = await sell(server.owner, fields);
  const app = createServices(server, { token: server.owner.token });
  const form = run(productEditMachine, { app, id });
  const stored = async () => (await server.owner.get(`/api/products/${id}`)).body;
  return { ...form, app, id, stored, opened: await form.until(isAt('form')) };
}

test.each([
  [true, messages.saved],
  [false, messages.savedInactive],
])('a product saved with active: %s says whether it is on sale', async (active, text) => {
  const { opened, press, send, app, stored } = await openForm();
  expect([tagsOf(opened), opened.context.refusedFiles]).toEqual([[], []]);
  expect(tagsOf(press(types({ name: 'Pâtée', active })))).toEqual(['unsaved']);
  expect(tagsOf(press(SUBMIT))).toEqual(['busy', 'unsaved']);
  expect([tagsOf(await send()), app.notices]).toEqual([[], [success(text)]]);
  expect(await stored()).toMatchObject({ name: 'Pâtée', active });
});

test.each([
  ['category', { category: [] }],
  ['name', { name: ' ' }],
  ['countInStock', { countInStock: 'beaucoup' }],
])('a wrong %s is refused, stays unsaved, and is cleared by typing', async (field, changes) => {
  const { opened, press } = await openForm();
  const refused = press(types(changes), SUBMIT);
  expect([Object.keys(refused.context.errors), tagsOf(refused)]).toEqual([[field], ['unsaved']]);
  expect(press(types({ [field]: opened.context.form[field] })).context.errors).toEqual({});
});

test('a repeated reference is refused, and a repeated size is asked about', async () => {
  const { press, send, stored } = await openForm({ sizes: ['S', 'M'], sizesPrices: [1, 2] });
  const changes = (key, texts) => ({ type: 'form.sizeChanged', key, changes: texts });
  const { errors } = press(changes(0, { sku: 'A' }), changes(1, { sku: 'A' }), SUBMIT).context;
  expect(Object.keys(errors)).toEqual(['sizesSkus.1']);
  const asked = press(changes(1, { name: 'S' }), SUBMIT);
  expect([asked.context.duplicateSizes, tagsOf(asked)]).toEqual([['S'], ['unsaved']]);
  expect(press({ type: 'losses.declined' }).value.open.form).toEqual({ editing: 'edited' });
  await send(SUBMIT, { type: 'losses.confirmed' });
  expect((await stored()).sizes).toEqual(['S']);
});

test('a save that fails stays unsaved, takes the focus, and is forgotten at the next', async () => {
  const { send, app } = await openForm();
  failNextCall(app);
  const failed = await send(types({ name: 'Pâtée' }), SUBMIT);
  expect([tagsOf(failed), failed.context.refusals]).toEqual([['unsaved'], 1]);
  expect(failed.context.failure.code).toBe('network');
  expect((await send(SUBMIT)).context.failure).toBeUndefined();
});

test('a sale under the form stops one save, and the next keeps both changes', async () => {
  const { press, send, until, id, stored } = await openForm();
  await place(server.owner, [{ product: id, qty: 1 }]);
  press(types({ name: 'Pâtée' }), SUBMIT);
  expect(tagsOf(await until(isAt('form.rereading')))).toEqual(['busy', 'unsaved']);
  const outdated = await send();
  expect([tagsOf(outdated), outdated.context.refusals]).toEqual([['unsaved'], 1]);
  expect((await send(SUBMIT)).context.changes).toBeUndefined();
  expect(await stored()).toMatchObject({ name: 'Pâtée', countInStock: 9 });
});

test('a save waits for every dropped picture, each with the colour that was found', async () => {
  const { press, send, until, stored } = await openForm();
  const waiting = press(drops(await photoOf('red'), await photoOf('blue')), SUBMIT);
  expect(tagsOf(waiting)).toEqual(['busy', 'unsaved', 'uploading']);
  expect((await until(isAt('uploads.working.detectingColor'))).context.progress).toBe(1);
  await send();
  const { images, imagesColors } = await stored();
  const found = await server.owner.post('/api/utils/get_dominant_colors', { urls: images });
  expect([images.length, imagesColors]).toEqual([2, found.body.dominant_colors]);
});

test("a picture's row shows how much of it has been sent", async () => {
  const { press, until, app } = await openForm();
  app.network.withProgress = (report) => (request) => {
    report(0.25);
    return app.wire.transport(request);
  };
  press(drops(await photoOf('red')));
  const { context } = await until(({ context: { progress } }) => progress > 0);
  expect(context.progress).toBe(0.25);
  await until(isAt('uploads.idle'));
});

test('the same picture twice is refused, even in a gallery', async () => {
  const { send } = await openForm({ hasColors: false });
  const { context } = await send(drops(await photoOf('red'), await photoOf('red')), SUBMIT);
  expect([Object.keys(context.errors), context.failure]).toEqual([['images.1'], undefined]);
});

test('a ticked promotion needs its figure, which may come with its sign', async () => {
  const { press, send, stored } = await openForm();
  const { errors } = press(types({ hasPromotion: true }), SUBMIT).context;
  expect(errors).toEqual({ promotion: expect.stringMatching(/décochez/) });
  await send(types({ promotion: '15 %' }), SUBMIT);
  expect((await stored()).promotion).toBe(15);
});

test('moved sizes keep their stock and their new order through a sale', async () => {
  const { send, id, stored } = await openForm({
    sizes: ['S', 'M'],
    sizesPrices: [5, 5],
    sizesStock: [4, 4],
  });
  const order = await place(server.owner, [{ product: id, size: 'M', qty: 1 }]);
  await send({ type: 'form.sizeMoved', key: 1, by: -1 }, SUBMIT);
  await send(SUBMIT);
  expect(await stored()).toMatchObject({ sizes: ['M', 'S'], sizesStock: [3, 4] });
  await moveOrder(server.owner, order._id, 'cancel');
  expect((await stored()).sizesStock).toEqual([4, 4]);
});

test('a cleared price is asked about before its size goes', async () => {
  const { press, send, stored } = await openForm({
    sizes: ['S', 'M'],
    sizesPrices: [5, 6],
    sizesStock: [1, 12],
  });
  const asked = press({ type: 'form.sizeChanged', key: 1, changes: { price: '' } }, SUBMIT);
  expect(asked.context.losses).toEqual([expect.stringMatching(/12 unités/)]);
  await send({ type: 'losses.confirmed' });
  expect((await stored()).sizes).toEqual(['S']);
});

async function saveUnanswered(changes) {
  const id = await sell(server.owner);
  const app = createServices(server, { hold: /./, token: server.owner.token });
  const form = run(productEditMachine, { app, id });
  await app.wire.answer();
  await form.until(isAt('form'));
  form.press(types(changes), SUBMIT);
  await app.wire.loseAnswer();
  await form.until(isAt('form.rereading'));
  return { ...form, app, id };
}

test.each([
  [{ name: 'Pâtée', countInStock: '20' }, 'saved'],
  [{ countInStock: '20' }, 'outdated'],
])('a save of %o whose answer is lost, then a sale, ends %s', async (changes, state) => {
  const { app, id, until } = await saveUnanswered(changes);
  await place(server.owner, [{ product: id, qty: 1 }]);
  await app.wire.answer();
  const { context } = await until(isAt(`form.editing.${state}`));
  expect([context.product.countInStock, context.maybeSaved]).toEqual([
    19,
    state === 'outdated' || undefined,
  ]);
});

test('a save that cannot be checked says so, and is found at the next try', async () => {
  const { app, press, until } = await saveUnanswered({ name: 'Pâtée' });
  await app.wire.drop();
  const { context } = await until(isAt('form.editing.saveFailed'));
  expect(context.failure.code).toBe('outcome_unknown');
  press(SUBMIT);
  await app.wire.answer();
  await app.wire.answer();
  await until(isAt('form.editing.saved'));
  expect(app.notices).toEqual([success(messages.saved)]);
});
