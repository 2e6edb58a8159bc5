// What the import's screen shows and sends, beyond the paths of its chart.
import { expect, onTestFinished, test } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { importLocation } from '#domain/exchange/import-address.ts';
import { changedCount } from '#machines/exchange/context.ts';
import { catalogueImportMachine } from '#machines/exchange/machine.ts';
import { RETRY_MS } from '#machines/exchange/work.ts';
import { useServer } from '#tests/paths/support/replay.ts';
import { NETWORK_FAILURE } from '#tests/paths/support/screen-results.ts';
import { createServices } from '#tests/support/device.ts';
import { applied, detailOf, previewed, settled, sheetOf } from '#tests/support/import-calls.ts';
import { importThrough, newSheet } from '#tests/support/import-screen.ts';
import { plainPicture } from '#tests/support/pictures.ts';
import { failNextCall } from '#tests/support/running.ts';
import { rowsXml, workbookOf } from '#tests/support/workbooks.ts';

const server = useServer();
const photo = await plainPicture('#c63').png().toBuffer();

const choose = (...files) => ({ type: 'files.chosen', files });
const nextTurn = () => new Promise(setImmediate);

async function open(id, hold) {
  const location = importLocation({ id });
  const app = createServices(server, { token: server.owner.token, location, hold });
  const actor = createActor(catalogueImportMachine, { input: { app } }).start();
  onTestFinished(() => actor.stop());
  const until = async (holds) => (await waitFor(actor, holds)).context;
  const atRest = () => until((snapshot) => !snapshot.hasTag('busy'));
  await atRest();
  return { app, actor, send: actor.send, until, atRest };
}

const openAfter = async (steps, hold) =>
  open(await importThrough(server.owner, newSheet(), steps), hold);

test('a new screen has nothing to complain of, and downloads no picture', async () => {
  const { atRest } = await open();
  expect(await atRest()).toMatchObject({
    setAside: [],
    fetchesPictures: false,
    isOutOfTouch: false,
  });
});

test('a workbook is imported a tab at a time, each with the pictures', async () => {
  const tabs = ['Chiens', 'Chats'].map((name) => ({
    name,
    rows: rowsXml(['Nom;Prix', `Panier pour ${name};40`]),
  }));
  const workbook = new File([await workbookOf(tabs)], 'familles.xlsx');
  const picture = new File([photo], 'panier.png');
  const { app, send, atRest } = await open();
  app.clock.setTimeout = (resume) => setImmediate(resume);
  const readAfter = async (...events) => {
    for (const event of events) {
      send(event);
      await atRest();
    }
    const { current, sent } = await atRest();
    return [current.sheet?.name, current.pictures.received, sent.otherTabs.map(({ name }) => name)];
  };

  expect(await readAfter(choose(workbook, picture))).toEqual(['Chiens', 1, ['Chats']]);
  expect(await readAfter({ ...choose(workbook), tab: 'Chats' })).toEqual(['Chats', 1, ['Chiens']]);
  const applying = [{ type: 'preview.requested' }, { type: 'import.confirmed' }];
  expect(await readAfter(...applying)).toEqual([undefined, 1, ['Chiens']]);
  const next = { ...choose(workbook, picture), tab: 'Chiens' };
  expect(await readAfter(next)).toEqual(['Chiens', 1, ['Chats']]);
  expect(await readAfter(choose(newSheet()))).toEqual([undefined, 1, []]);
});

test('a question holds the preview back, and is forgotten with its column', async () => {
  const { app, actor, send, atRest } = await open();
  app.clock.setTimeout = (resume) => setImmediate(resume);
  const after = async (...events) => {
    for (const event of events) send(event);
    await atRest();
    return actor.getSnapshot();
  };
  const preview = { type: 'preview.requested' };
  const rate = (answer) => ({ type: 'question.answered', topic: 'rate', answer });
  const column = (index, field) => ({ type: 'column.chosen', index, field });
  const priceOf = async ({ context }) =>
    (await detailOf(server.owner, context.current, 'changes')).body[0].differences.find(
      ({ label }) => label === 'Prix',
    ).after;
  await after(choose(new File(['Nom;Prix (€);Combien\nNiche en bois;10;35'], 'tarif.csv')));

  expect(await after(preview)).toMatchObject({ value: 'mapping', context: { problem: undefined } });
  expect(await after(rate('cher'), preview)).toMatchObject({ context: { refusals: 1 } });
  expect(await priceOf(await after(rate('3,4'), preview))).toMatch(/^34,00/);
  const corrected = [{ type: 'columns.reopened' }, column(1, ''), column(2, 'price'), preview];
  expect(await priceOf(await after(...corrected))).toMatch(/^35,00/);
});

test('each file has its own progress bar, and Back skips the choice of the file', async () => {
  const { app, send, until } = await open(undefined, /POST/);
  let report;
  app.network.withProgress = (onProgress) => {
    report = onProgress;
    return app.wire.transport;
  };
  send(choose(newSheet(), new File([photo], 'photo.png')));
  report(0.75);
  await until(({ context }) => context.progress === 0.75);
  await app.wire.answer();
  const { id, progress } = await until(({ value }) => value === 'sendingPictures');
  expect(progress).toBe(0);
  expect(app.navigation.history).toEqual([importLocation({ id })]);
  expect(app.wire.namesOfCalls().filter((name) => name.startsWith('DELETE'))).toEqual([]);
});

test('pictures that come first wait for their sheet', async () => {
  const { actor, send, atRest } = await open();
  send(choose(new File([photo], 'photo.png')));
  expect(actor.getSnapshot().value).toBe('choosing');
  send(choose(newSheet()));
  expect((await atRest()).current.pictures.received).toBe(1);
});

test('stopping an upload drops the files that have not arrived', async () => {
  const { app, actor, send, until } = await open(undefined, /POST/);
  const files = () => choose(newSheet(), new File([photo], 'photo.png'));
  const stop = () => {
    send({ type: 'upload.cancelled' });
    return actor.getSnapshot();
  };
  const context = { sheet: undefined, pictures: [] };
  send(files());
  expect(stop()).toMatchObject({ value: 'choosing', context });
  await app.wire.drop();

  send(files());
  await app.wire.answer();
  await until(({ value }) => value === 'sendingPictures');
  expect(stop()).toMatchObject({ value: 'mapping', context });
});

test('files keep their names, quotes included', async () => {
  const { send, atRest } = await open();
  send(choose(newSheet('tarif "été".csv'), new File(['du texte'], 'sac "XL".png')));
  const { current, setAside } = await atRest();
  expect(current.fileName).toBe('tarif "été".csv');
  expect(setAside).toEqual([expect.not.stringContaining('%22')]);
});

test('a sheet that is refused is named beside the cause', async () => {
  const { send, atRest } = await open();
  send(choose(new File([], 'tarif.csv')));
  expect((await atRest()).problem).toMatch(/tarif\.csv.*vide/);
});

test('an upload that is taken up again loses its error', async () => {
  const { app, send, atRest } = await openAfter([]);
  failNextCall(app);
  send(choose(new File([photo], 'photo.png')));
  expect((await atRest()).problem).toMatch(NETWORK_FAILURE);
  send({ type: 'retry.requested' });
  expect(await atRest()).toMatchObject({
    problem: undefined,
    current: { pictures: { received: 1 } },
  });
});

test('no preview starts while no column holds the names', async () => {
  const { actor, send } = await openAfter([]);
  send({ type: 'column.chosen', index: 0, field: '' });
  send({ type: 'preview.requested' });
  expect(actor.getSnapshot()).toMatchObject({ value: 'mapping', context: { refusals: 1 } });
});

test('a file that only changes prices can be applied', async () => {
  await applied(server.owner, sheetOf('Nom;Prix', 'Niche;80'));
  const { _id } = await previewed(server.owner, sheetOf('Nom;Prix', 'Niche;90'));
  const { actor, send, atRest } = await open(_id, /POST/);
  expect(changedCount((await atRest()).current)).toBe(1);
  send({ type: 'import.confirmed' });
  expect(actor.getSnapshot().value).toBe('applying');
});

test.each([
  ['preview', [], 'comparing'],
  ['apply', ['preview'], 'applying'],
  ['undo', ['preview', 'apply'], 'undoing'],
])(
  'a link opened during `%s` shows that work, and asks for nothing',
  async (verb, steps, state) => {
    const id = await importThrough(server.owner, newSheet(), steps);
    const { body: underWay } = await server.owner.post(`/api/imports/${id}/${verb}`, {});
    await settled(server.owner, underWay);
    const { app, actor, send, until } = await open();
    // The reading is a slow one, made before the work ended.
    app.api.use({ onResponse: () => Response.json(underWay) });
    send({ type: 'location.changed', location: importLocation({ id }) });
    await until(({ value }) => value !== 'opening');
    await nextTurn();
    expect(actor.getSnapshot().value).toBe(state);
    expect(app.wire.namesOfCalls()).toEqual([`GET /api/imports/${id}`]);
  },
);

test('a preview that a proxy refuses shows why, until it is asked for again', async () => {
  const { app, actor, send, atRest } = await openAfter([]);
  failNextCall(app, 500);
  send({ type: 'preview.requested' });
  expect(await atRest()).toMatchObject({ problem: expect.any(String), isOutOfTouch: false });
  expect(actor.getSnapshot().value).toBe('mapping');
  send({ type: 'preview.requested' });
  expect(actor.getSnapshot().context.problem).toBeUndefined();
});

test('a second try at applying starts without the first error', async () => {
  const { app, actor, send, atRest } = await openAfter(['preview'], /POST/);
  send({ type: 'import.confirmed' });
  await app.wire.drop();
  expect((await atRest()).problem).toMatch(NETWORK_FAILURE);
  send({ type: 'import.confirmed' });
  expect(actor.getSnapshot().context).toMatchObject({ problem: undefined, isOutOfTouch: false });
});

test.each([
  ['its columns are shown', [], [], 'answer'],
  ['it is compared', [], ['preview.requested'], 'answer'],
  ['its preview is shown, offline', ['preview'], [], 'drop'],
])('an import can be given up while %s', async (_, steps, events, outcome) => {
  const { app, actor, send, atRest } = await openAfter(steps, /POST|DELETE/);
  for (const type of [...events, 'import.discarded']) send({ type });
  expect(actor.getSnapshot().value).toBe('discarding');
  await app.wire[outcome](/DELETE/);
  expect((await atRest()).current).toBeUndefined();
  expect([actor.getSnapshot().value, app.navigation.current()]).toEqual([
    'choosing',
    importLocation(),
  ]);
});

test('a report stays until its undoing is confirmed', async () => {
  const { actor, send } = await openAfter(['preview', 'apply'], /POST/);
  const states = ['requested', 'cancelled', 'requested', 'confirmed'].map((step) => {
    send({ type: `undo.${step}` });
    return actor.getSnapshot().value;
  });
  expect(states).toEqual(['confirmingUndo', 'reported', 'confirmingUndo', 'undoing']);
});

test('another sheet can follow an import that was undone', async () => {
  const { send, atRest } = await openAfter(['preview', 'apply', 'undo']);
  send(choose(newSheet('suivant.csv')));
  expect((await atRest()).current.fileName).toBe('suivant.csv');
});

test('leaving the screen during an outage ends the tries', async () => {
  const { app, actor, send, until } = await openAfter([], /POST/);
  send({ type: 'preview.requested' });
  await app.wire.drop();
  await until(({ context }) => context.isOutOfTouch);
  let tries = 0;
  app.api.use({ onRequest: ({ request }) => void (tries += Number(!request.signal.aborted)) });
  actor.stop();
  app.clock.increment(RETRY_MS);
  await nextTurn();
  expect(tries).toBe(0);
});

test('the answer for an import that was left never shows in the next', async () => {
  const other = await importThrough(server.owner, newSheet('autre.csv'), []);
  const { app, actor, send, until } = await openAfter(['preview'], /POST/);
  send({ type: 'import.confirmed' });
  send({ type: 'location.changed', location: importLocation({ id: other }) });
  await until(({ value }) => value === 'mapping');
  send({ type: 'preview.requested' });
  await app.wire.answer(/apply/);
  await app.wire.untilHeld();
  await nextTurn();
  expect(actor.getSnapshot().context.current.fileName).toBe('autre.csv');
});
