import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newFolder, refuses, succeeds } from '#tests/support/backups.ts';
import { runCli } from '#tests/support/shop-process.ts';

async function commandsIn() {
  const [data, folder] = [await newFolder(), await newFolder()];
  const run = (command, name, ...flags) =>
    runCli([command, join(folder, name), '--data', data, ...flags]);
  return { folder, run };
}

test('what the command exports imports back with no change', async () => {
  const { folder, run } = await commandsIn();
  await writeFile(
    join(folder, 'tarif.csv'),
    'Nom;Réf;Prix;Stock;Catégorie\nBalle;007;12,5;3;Chien',
  );
  await succeeds(run('import', 'tarif.csv'));
  for (const name of ['sortie.CSV', 'sortie.xlsx']) {
    expect(await succeeds(run('export', name))).toContain('1 produit exporté');
    const report = JSON.parse(await succeeds(run('import', name, '--json')));
    expect(report).toMatchObject({ created: 0, updated: 0, unchanged: 1, warnings: [] });
  }
});

test('an edited export changes only its edits, in a shop that has moved on', async () => {
  const { folder, run } = await commandsIn();
  const write = (name, text) => writeFile(join(folder, name), text);
  const exported = async () => {
    await succeeds(run('export', 'sortie.csv'));
    return readFile(join(folder, 'sortie.csv'), 'utf8');
  };
  await write('tarif.csv', 'Nom;Taille;Prix;Stock;Catégorie\nCollier;S;10;5;Chien\n;M;12;7;');
  await succeeds(run('import', 'tarif.csv'));
  await write('revu.csv', (await exported()).replace(';M;;;12,000;', ';Moyen;;;13;'));
  await write('stock.csv', 'Nom;Taille;Stock\nCollier;M;29');
  await succeeds(run('import', 'stock.csv'));

  await succeeds(run('import', 'revu.csv'));

  expect((await exported()).split('\r\n').slice(1, -1)).toEqual([
    expect.stringContaining(';S;;;10,000;;;5;'),
    expect.stringContaining(';Moyen;;;13,000;;;29;'),
  ]);
});

test('a mistake gets one line, and replaces no file', async () => {
  const { folder, run } = await commandsIn();
  await writeFile(join(folder, 'hier.csv'), 'le catalogue');
  await refuses(run('export', 'sortie.pdf'), '.csv ou .xlsx');
  await refuses(run('export', 'absent/sortie.csv'), "Impossible d'écrire");
  await refuses(run('export', 'hier.csv'), 'aucune boutique');
  expect(await readdir(folder)).toEqual(['hier.csv']);
  expect(await readFile(join(folder, 'hier.csv'), 'utf8')).toBe('le catalogue');
});
