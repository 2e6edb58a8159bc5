import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, inject, onTestFinished, vi } from 'vitest';
import { RESERVATION_MS } from '#server/catalogue/writer/reservation.ts';
import { startApi } from './api.ts';
import { listNames } from './catalogue.ts';
import { write } from './import-plans.ts';
import { expectMovementsToSum } from './stock.ts';

const ROWS = 2000;

/** Kills the real command once it has written `ahead` new products ahead of its transaction. */
export async function proveKilledImportIsAllOrNothing(ahead) {
  const api = await startApi();
  onTestFinished(() => api.close());
  api.clock.set(Date.now());
  await write(api, { Litière: { size: { sku: 'L' } } });
  const file = join(api.dataDir, 'catalogue.csv');
  const rows = Array.from({ length: ROWS }, (_, at) => `Article ${at};R${at};10;3;Chat`);
  await writeFile(
    file,
    ['Nom;Réf;Prix;Stock;Catégorie', 'Litière;L;12;9;Chat', ...rows].join('\n'),
  );
  const count = async (table) => {
    const all = api.db.selectFrom(table).select(({ fn }) => fn.countAll().as('count'));
    return (await all.executeTakeFirstOrThrow()).count;
  };

  const command = spawn(process.execPath, [inject('bin'), 'import', file], {
    env: { ANIMALERIE_DATA: api.dataDir, DATABASE_URL: api.databaseUrl },
    stdio: 'ignore',
  });
  const ended = once(command, 'close');
  await vi
    .waitUntil(async () => (await count('product_json')) > ahead, { timeout: 90_000, interval: 2 })
    .finally(() => command.kill('SIGKILL'));
  await ended;
  // A commit that was on its way has landed once the writer's turn comes round.
  await api.db.transaction().execute(async () => undefined);

  const isApplied = (await count('products')) > 1;
  const [litter] = (await api.get('/api/products?keyword=litiere')).body;
  expect([litter.price, litter.countInStock]).toEqual(isApplied ? [12, 9] : [10, 5]);
  expect(await listNames(api, { keyword: 'article', limit: 1 })).toEqual(
    isApplied ? ['Article 0'] : [],
  );
  expect(await count('import_journals')).toBe(isApplied ? 2 : 1);
  await expectMovementsToSum(api.db);

  api.clock.set(Date.now() + RESERVATION_MS);
  await write(api, { Collier: {} });
  for (const table of ['products', 'product_sizes', 'product_json', 'product_search']) {
    expect(await count(table), table).toBe(isApplied ? ROWS + 2 : 2);
  }
  expect(await count('key_reservations')).toBe(0);
}

export const MOMENTS = [
  ['early', 1],
  ['as it is about to commit', ROWS],
];
