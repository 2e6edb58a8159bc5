import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { writeBackup } from '#server/backup/write.ts';
import { undoImport } from '#server/exchange/imports/write/undo.ts';
import { openDatabase } from '#server/platform/db/open.ts';
import { startApi } from '#tests/support/api.ts';
import { newFolder, succeeds } from '#tests/support/backups.ts';
import { knownByName, productOf, write } from '#tests/support/import-plans.ts';
import { createDatabase } from '#tests/support/postgres.ts';
import { runCli } from '#tests/support/shop-process.ts';
import { expectMovementsToSum } from '#tests/support/stock.ts';

test.each([
  ['SQLite', false],
  ['PostgreSQL', true],
])('an import made on %s can be undone once restored on the other engine', async (_, postgres) => {
  const api = await startApi({ postgres });
  const [dataDir, database] = [await newFolder(), postgres ? undefined : await createDatabase()];
  onTestFinished(async () => {
    await api.close();
    await database?.drop();
  });
  await write(api, { Litière: { aliases: ['shopify:litiere'] } });
  const id = await write(api, {
    Litière: { stock: 9, promotion: 10 },
    Collier: { aliases: ['shopify:collier'] },
  });
  const file = join(await newFolder(), 'shop.backup');
  await writeBackup(api.db, file);

  await succeeds(
    runCli(['restore', file, '--data', dataDir], { env: { DATABASE_URL: database?.url } }),
  );

  const db = await openDatabase(dataDir, { url: database?.url });
  try {
    expect(await undoImport({ db, now: api.clock.now }, id)).toMatchObject({
      removed: 1,
      restored: 1,
    });
    expect(Object.values(await knownByName(db))).toMatchObject([{ product: productOf('Litière') }]);
    expect(await db.selectFrom('product_aliases').select('alias').execute()).toEqual([
      { alias: 'shopify:litiere' },
    ]);
    await expectMovementsToSum(db);
  } finally {
    await db.destroy();
  }
});
