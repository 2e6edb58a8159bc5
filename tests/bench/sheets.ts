// Times the writing and reading of a catalogue, and the longest that either holds the event loop.
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { buffer } from 'node:stream/consumers';
import { openTable } from '#server/platform/sheets/read.ts';
import { writeSheet } from '#server/platform/sheets/write.ts';

const MB = 1024 * 1024;
const HEADERS = ['Réf', 'Désignation', 'Code barre', 'Prix', 'Stock', 'Description'];
const READING = {
  limits: { bytes: 50 * MB, unpackedBytes: 300 * MB, rows: 200_000 },
  isKnownHeader: (header) => HEADERS.includes(header),
};

function* products(count) {
  for (let n = 0; n < count; n += 1) {
    const description = `Un aliment complet, riche en saumon, pour le chat n° ${n}.`;
    yield [`R${n}`, `Croquettes ${n}`, `0619${n}`, { amount: n * 10 }, n % 50, description];
  }
}

async function timed(work) {
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  const start = performance.now();
  const result = await work();
  delay.disable();
  const [ms, stall] = [performance.now() - start, delay.max / 1e6].map(Math.round);
  return [result, `${ms} ms (longest stall ${stall} ms)`];
}

async function countRows(bytes) {
  let count = 0;
  for await (const row of (await openTable(bytes, READING)).rows()) {
    if (row.cells.size === HEADERS.length) count += 1;
  }
  return count;
}

for (const format of ['csv', 'xlsx']) {
  for (const count of [10_000, 100_000]) {
    const columns = HEADERS.map((header) => ({ header }));
    const table = { name: 'Produits', columns, rows: products(count) };
    const [bytes, writing] = await timed(async () => buffer(await writeSheet(format, table)));
    const [rows, reading] = await timed(() => countRows(bytes));
    console.log(`${format}, ${rows} rows: written in ${writing}, read in ${reading}`);
  }
}
