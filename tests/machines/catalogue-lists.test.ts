// What the import's and the stock's screens read and download.
import { expect, test } from 'vitest';
import { importScreenMessages } from '#domain/messages/import-screen.ts';
import { USUAL_OUTLOOK } from '#domain/stock/to-reorder.ts';
import { downloadRefusedRows, downloadSheet } from '#machines/exchange/downloads.ts';
import {
  changesQuery,
  importsQuery,
  LINES_PER_PAGE,
  remarksQuery,
} from '#machines/exchange/queries.ts';
import { downloadToReorder, historyQuery, toReorderQuery } from '#machines/stock/queries.ts';
import { useServer } from '#tests/paths/support/replay.ts';
import { createServices } from '#tests/support/device.ts';
import { applied, previewed, sheetOf } from '#tests/support/import-calls.ts';
import { place, sell } from '#tests/support/orders.ts';
import { carryOut, read, success } from '#tests/support/screens.ts';

const server = useServer();

const openAdmin = () => createServices(server, { token: server.owner.token });
const rowsOf = async (query) => (await read(openAdmin(), query)).rows;

async function download(command, app = openAdmin()) {
  await carryOut(app, command);
  const [{ name, content }] = app.files.saved;
  return { name, text: await content.text(), notices: app.notices };
}

async function sellOut(name) {
  const product = await sell(server.owner, { name, countInStock: 7 });
  await place(server.owner, [{ product, qty: 7 }]);
  return product;
}

test("a preview's changes and refusals come page by page, each in its own tab", async () => {
  const good = Array.from({ length: LINES_PER_PAGE }, (_, rank) => `Gamelle ${rank};5`);
  const bytes = sheetOf('Nom;Prix', 'Brosse;cher', ...good, 'Harnais;30');
  const { _id } = await previewed(server.owner, bytes);
  expect(await rowsOf(changesQuery(_id, 'created', 2))).toMatchObject([{ name: 'Harnais' }]);
  expect(await rowsOf(changesQuery(_id, 'updated', 1))).toEqual([]);
  expect(await rowsOf(remarksQuery(_id, 'error', 1))).toMatchObject([{ row: 2, column: 'Prix' }]);
  expect(await rowsOf(remarksQuery(_id, 'error', 2))).toEqual([]);
});

test('the refused rows can be had as a workbook', async () => {
  const { _id } = await previewed(server.owner, sheetOf('Nom;Prix', 'Brosse;cher'));
  expect((await download(downloadRefusedRows(_id, 'xlsx'))).name).toBe('lignes-refusees.xlsx');
});

test('the last import leads the history', async () => {
  const { _id } = await applied(server.owner, sheetOf('Nom;Prix', 'Perchoir;8'));
  expect((await rowsOf(importsQuery(1)))[0]).toMatchObject({ _id, status: 'applied' });
  expect(await rowsOf(importsQuery(2))).toEqual([]);
});

test("a product's movements come with the product, newest first", async () => {
  const product = await sellOut('Litière');
  const history = await read(openAdmin(), historyQuery(product, 1));
  expect(history.product.name).toBe('Litière');
  expect(history.rows.map(({ change }) => change)).toEqual([-7, 7]);
  expect(await rowsOf(historyQuery(product, 2))).toEqual([]);
});

test('what to reorder follows the days to cover, on screen and in the file', async () => {
  const product = await sellOut('Foin');
  const outlook = { days: 7, cover: 123 };
  expect(await rowsOf(toReorderQuery(outlook, 1))).toContainEqual(
    expect.objectContaining({ product, toOrder: 123 }),
  );
  expect(await download(downloadToReorder(outlook, 'csv'))).toMatchObject({
    name: 'a-commander.csv',
    text: expect.stringMatching(/Foin.*;123/),
  });
});

test('no list is taken for another, and each can be abandoned', async () => {
  const product = await sell(server.owner);
  const queries = [1, 2].flatMap((page) => [
    importsQuery(page),
    changesQuery('gone', 'created', page),
    remarksQuery('gone', 'error', page),
    historyQuery(product, page),
    toReorderQuery(USUAL_OUTLOOK, page),
  ]);
  expect(new Set(queries.map(({ key }) => key)).size).toBe(queries.length);

  const { api } = openAdmin();
  const abandoned = [];
  api.use({ onRequest: ({ request }) => void abandoned.push(request.signal.aborted) });
  await Promise.allSettled(queries.map((query) => query.load(api, AbortSignal.abort())));
  expect(new Set(abandoned)).toEqual(new Set([true]));
});

test('the catalogue is saved in the format asked for, even if a proxy strips its name', async () => {
  await sell(server.owner, { name: 'Griffoir' });
  const app = openAdmin();
  app.api.use({ onResponse: ({ response }) => new Response(response.body) });
  expect(await download(downloadSheet('export', 'csv'), app)).toEqual({
    name: 'catalogue.csv',
    text: expect.stringContaining('Griffoir'),
    notices: [success(importScreenMessages.downloads.done)],
  });
  expect((await download(downloadSheet('template', 'xlsx'))).name).toMatch(/\.xlsx$/);
});
