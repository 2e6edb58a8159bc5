import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, watch } from 'node:fs';
import { mkdir, readdir, readFile, stat, symlink, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, inject } from 'vitest';
import { findBackupFault } from '#server/backup/check.ts';
import { withDraft } from '#server/platform/backup-files/drafts.ts';
import { seal } from '#server/platform/backup-files/seal.ts';
import { FORMAT_VERSION } from '#server/platform/db/migrate.ts';
import { unpack } from '#tests/formats/sample-shop.ts';
import {
  newFolder,
  proveBackupWhileSelling,
  refuses,
  safetyCopyIn,
  shopForTest,
  succeeds,
} from '#tests/support/backups.ts';
import { test } from '#tests/support/browser.ts';
import { booksOf } from '#tests/support/races-books.ts';
import { see } from '#tests/support/see.ts';
import { runCli } from '#tests/support/shop-process.ts';

async function storedShop() {
  const [dataDir, folder] = [await newFolder(), await newFolder()];
  return {
    dataDir,
    folder,
    database: await unpack('24.sqlite', join(dataDir, 'shop.sqlite')),
    backup: await unpack('24.backup', join(folder, 'good.backup')),
    run: (...args) => runCli([...args, '--data', dataDir]),
  };
}

test('a backup taken during a stream of orders holds one instant, and a restore can be undone', () =>
  proveBackupWhileSelling());

test('backup writes one private file, and never over the shop or from an empty folder', async () => {
  const { dataDir, folder, database, backup, run } = await storedShop();
  const [before, nowhere] = [await readFile(backup), join(folder, 'nowhere')];
  await symlink(dataDir, join(folder, 'link'), 'junction');
  await Promise.all([
    refuses(run('backup'), 'Indiquez un fichier'),
    refuses(run('backup', join(folder, 'link', 'shop.sqlite')), 'la base de la boutique'),
    refuses(run('backup', `${database}-wal`), 'la base de la boutique'),
    refuses(run('backup', folder), "n'est pas un fichier"),
    refuses(run('backup', join(nowhere, 'a.backup')), "Impossible d'écrire"),
    refuses(runCli(['backup', backup, '--data', nowhere]), 'ne contient aucune boutique'),
  ]);
  expect(before.equals(await readFile(backup))).toBe(true);

  await succeeds(run('backup', backup));
  expect((await stat(backup)).mode & 0o777).toBe(0o600);
  expect(await findBackupFault(backup)).toBeUndefined();
  expect((await readdir(folder)).sort()).toEqual(['good.backup', 'link']);
});

const ONE_MIGRATION_AHEAD = `
  with recursive numbers(n) as (select 1 union all select n + 1 from numbers where n <= ${FORMAT_VERSION})
  insert or ignore into migrations select n, 0 from numbers`;

test('restore names what is wrong with a file, and touches nothing', async () => {
  const { dataDir, folder, database, backup, run } = await storedShop();
  const [shop, good] = [await readFile(database), await readFile(backup)];
  const fileOf = async (name, bytes) => {
    await writeFile(join(folder, name), bytes);
    return join(folder, name);
  };
  const edited = async (name, statement) => {
    const path = await fileOf(name, good);
    new Sqlite(path).exec(statement).close();
    await seal(path);
    return path;
  };
  const oneLetterOff = Buffer.from(good);
  oneLetterOff[good.indexOf('La Marsa')] += 1;

  const causes = [
    [join(folder, 'missing'), 'est introuvable'],
    [await fileOf('text', 'Bonjour'), "n'est pas une sauvegarde"],
    [database, "n'est pas une sauvegarde"],
    [await fileOf('cut', good.subarray(0, -4096)), 'est incomplète'],
    [await fileOf('changed', oneLetterOff), 'est endommagée'],
    [await edited('orphans', 'pragma foreign_keys = off; delete from orders'), 'est endommagée'],
    [await edited('newer', ONE_MIGRATION_AHEAD), 'version plus récente'],
  ];
  await Promise.all(causes.map(([file, cause]) => refuses(run('restore', file, '--force'), cause)));
  expect(await readdir(dataDir)).toEqual(['shop.sqlite']);
  expect(shop.equals(await readFile(database))).toBe(true);
});

test('restore replaces a damaged database once forced, keeps it, and drops the picture cache', async () => {
  const { dataDir, database, backup, run } = await storedShop();
  const cache = join(dataDir, 'cache', 'pictures');
  await mkdir(cache, { recursive: true });
  await writeFile(database, 'Plus une base de données');

  await refuses(run('restore', backup), 'est illisible');
  const printed = await succeeds(run('restore', backup, '--force'));
  expect(await readFile(safetyCopyIn(printed), 'utf8')).toBe('Plus une base de données');
  expect(await booksOf({ dataDir }).audit()).toHaveLength(3);
  expect(existsSync(cache)).toBe(false);
});

test('the drafts of a killed restore go at the next start, and a backup under way keeps its own', async () => {
  const { dataDir, backup } = await storedShop();
  const drafts = async () =>
    (await readdir(dataDir, { recursive: true })).filter((name) => name.includes('.tmp'));
  const args = [inject('bin'), 'restore', backup, '--force', '--data', dataDir];
  const restoring = spawn(process.execPath, args, { env: {} });
  const watcher = watch(
    dataDir,
    (_event, name) => name.endsWith('.tmp') && restoring.kill('SIGKILL'),
  );
  await once(restoring, 'close').finally(() => watcher.close());
  expect((await drafts()).length).toBeGreaterThan(1);

  await withDraft(await newFolder(), async (draft) => {
    const live = join(dataDir, basename(draft));
    await writeFile(live, '');
    await shopForTest({ dataDir });
    expect(await drafts()).toEqual([basename(live)]);
  });
});

test('the admin downloads a backup, however long it takes', async ({ admin, openPage }) => {
  const page = await openPage('phone', { as: admin });
  await page.clock.install();
  await page.goto('/admin/settings');
  const held = new Promise((resolve) => void page.route('**/api/backup', resolve));
  await page.getByRole('button', { name: 'Télécharger une sauvegarde' }).click();
  const route = await held;
  await page.clock.fastForward('10:00');
  await see(page.getByText('Sauvegarde en cours'));

  const [download] = await Promise.all([page.waitForEvent('download'), route.continue()]);
  expect(download.suggestedFilename()).toMatch(/^animalerie-[\d-]+\.backup$/);
  expect(await findBackupFault(await download.path())).toBeUndefined();
  await see(page.getByText('La sauvegarde est téléchargée.').first());
});
