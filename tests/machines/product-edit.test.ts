// What the generated paths leave out: what the page waits for, what it would lose, and what it says.
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { adminProductMessages as messages } from '#domain/messages/admin-product.ts';
import { productEditMachine } from '#machines/product-edit.ts';
import { useServer } from '#tests/paths/support/replay.ts';
import { createServices } from '#tests/support/device.ts';
import { place, sell } from '#tests/support/orders.ts';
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
  expect(press({ type: 'duplicates.declined' }).value.open.form).toEqual({ editing: 'edited' });
  await send(SUBMIT, { type: 'duplicates.confirmed' });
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
