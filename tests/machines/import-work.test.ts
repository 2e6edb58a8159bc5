// How the import's machine follows the server's work over a bad connection.
import { expect, onTestFinished, test } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { importLocation } from '#domain/exchange/import-address.ts';
import { downloadRefusedRows, downloadSheet } from '#machines/exchange/downloads.ts';
import { catalogueImportMachine } from '#machines/exchange/machine.ts';
import { POLL_MS, RETRY_MS } from '#machines/exchange/work.ts';
import { useApi } from '#tests/support/api.ts';
import { createServices } from '#tests/support/device.ts';
import { perform, settled } from '#tests/support/import-calls.ts';
import { importThrough, newSheet } from '#tests/support/import-screen.ts';

const api = useApi();

async function openAfter(verbs) {
  const owner = await api.admin();
  const id = await importThrough(owner, newSheet(), verbs);
  const location = importLocation({ id });
  const app = createServices(api, { hold: /./, token: owner.token, location });
  const actor = createActor(catalogueImportMachine, { input: { app }, clock: app.clock }).start();
  onTestFinished(() => actor.stop());
  await app.wire.answer();
  await waitFor(actor, (snapshot) => !snapshot.hasTag('busy'));
  const atRest = () => settled(owner, { _id: id });
  const until = (holds) => waitFor(actor, ({ value, context }) => holds({ value, ...context }));
  const posts = () => app.wire.namesOfCalls().filter((name) => name.startsWith('POST'));
  return { ...app, owner, id, actor, atRest, until, posts };
}

test.each([
  ['an import', ['preview'], ['import.confirmed'], 'reported'],
  ['an undoing', ['preview', 'apply'], ['undo.requested', 'undo.confirmed'], 'undone'],
])('%s whose answer is lost is followed, never asked twice', async (_, verbs, events, end) => {
  const { actor, wire, clock, atRest, until, posts } = await openAfter(verbs);
  for (const type of events) actor.send({ type });
  await wire.loseAnswer();
  await wire.drop();
  await until(({ isOutOfTouch }) => isOutOfTouch);
  await atRest();
  clock.increment(RETRY_MS);
  await wire.answer();
  const { context } = await until(({ value }) => value === end);
  expect([context.problem, posts().length]).toEqual([undefined, 1]);
});

test('a preview is asked for until the server hears, with the columns as corrected', async () => {
  const { actor, wire, clock, atRest, until, posts } = await openAfter([]);
  actor.send({ type: 'column.chosen', index: 2, field: 'weight' });
  actor.send({ type: 'preview.requested' });
  await wire.drop();
  await until(({ isOutOfTouch }) => isOutOfTouch);
  clock.increment(RETRY_MS);
  await wire.answer();
  await until(({ isOutOfTouch }) => !isOutOfTouch);
  await atRest();
  clock.increment(POLL_MS);
  await wire.answer();
  const { context } = await until(({ value }) => value === 'reviewing');
  expect(posts()).toHaveLength(2);
  expect(context.current.sheet.columns[2].field).toBe('weight');
});

test('an import that another tab has applied opens its report', async () => {
  const { actor, wire, owner, id, until } = await openAfter(['preview']);
  await perform(owner, { _id: id }, 'apply');
  actor.send({ type: 'fetching.toggled' });
  await wire.answer(/POST/);
  await wire.answer(/GET/);
  const { context } = await until(({ value }) => value === 'reported');
  expect(context.problem).toBeUndefined();
});

test('leaving the screen stops the polling', async () => {
  const { actor, wire, clock, atRest, until } = await openAfter(['preview']);
  actor.send({ type: 'import.confirmed' });
  await wire.answer();
  await until(({ current }) => current.status === 'applying');
  actor.stop();
  clock.increment(RETRY_MS);
  await atRest();
  expect(wire.calls).toHaveLength(2);
});

test('a sheet that replaces another has it erased', async () => {
  const { actor, wire, owner, id } = await openAfter([]);
  actor.send({ type: 'files.chosen', files: [newSheet()] });
  await wire.answer(/POST/);
  await wire.answer(/DELETE/);
  expect((await owner.get(`/api/imports/${id}`)).status).toBe(404);
});

test("sheets are saved under the server's names", async () => {
  const owner = await api.admin();
  const id = await importThrough(owner, newSheet('tarif.csv', 'cher'), ['preview']);
  const app = createServices(api, { token: owner.token });
  for (const download of [downloadSheet('export', 'xlsx'), downloadRefusedRows(id, 'csv')])
    download.conclude(await download.run(app), app);
  const [catalogue, refused] = app.files.saved;
  expect([catalogue.name, refused.name]).toEqual([
    expect.stringMatching(/2026-03-01\.xlsx$/),
    'lignes-refusees.csv',
  ]);
  expect(await refused.content.text()).toContain('cher');
});
