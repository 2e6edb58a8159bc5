import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, truncate, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeEach, expect, inject, onTestFinished, test } from 'vitest';
import { cliMessages } from '#domain/messages/cli.ts';
import { importMessages } from '#domain/messages/import.ts';
import { startApi } from '#tests/support/api.ts';
import { perform, previewed, sheetOf } from '#tests/support/import-calls.ts';
import { plainPicture } from '#tests/support/pictures.ts';
import { runCli, startShop } from '#tests/support/shop-process.ts';
import { rowsXml, workbookOf } from '#tests/support/workbooks.ts';

const HEADER = 'Réf;Nom;Prix;Stock;Catégorie';
const SHEET = sheetOf(
  HEADER,
  '007;Laisse;12,5;4;Chien',
  'C3;Bocal;cher;1;Chat',
  'B2;Os;3;-2;Chien',
);

let folder;
let data;
beforeEach(async () => {
  folder = await mkdtemp(join(inject('scratch'), 'import-'));
  data = join(folder, 'data');
});

async function saved(bytes, name = 'catalogue.csv') {
  await writeFile(join(folder, name), bytes);
  return join(folder, name);
}

const run = (...args) => runCli([...args, '--data', data]);

async function importJson(...args) {
  const { stdout, ...rest } = await run('import', ...args, '--json');
  return { ...rest, ...JSON.parse(stdout) };
}

test('a dry run predicts the import, which fills a new shop for good', async () => {
  const file = await saved(SHEET);
  const dry = await run('import', file, '--json', '--dry-run');
  expect(existsSync(data)).toBe(false);
  const refused = join(folder, 'refus.csv');
  expect(await run('import', file, '--json', '--refused', refused)).toEqual(dry);
  expect([dry.code, dry.stderr]).toEqual([1, '']);
  expect(JSON.parse(dry.stdout)).toEqual({
    created: 2,
    updated: 0,
    unchanged: 0,
    errors: [{ row: 3, column: 'Prix', message: expect.stringContaining('cher') }],
    warnings: [{ row: 4, column: 'Stock', message: expect.any(String) }],
    notes: [],
  });

  const shop = await startShop({ dataDir: data, demo: true, postgres: false });
  onTestFinished(() => shop.dispose());
  const names = async () =>
    (await (await fetch(`${shop.url}/api/products`)).json()).map(({ name }) => name).sort();
  expect(await names()).toEqual(['Laisse', 'Os']);

  await writeFile(refused, (await readFile(refused, 'utf8')).replace(';cher;', ';8;'));
  expect(await importJson(refused)).toMatchObject({ code: 0, created: 1, warnings: [] });
  expect(await names()).toEqual(['Bocal', 'Laisse', 'Os']);

  const exported = join(folder, 'export.xlsx');
  expect((await run('export', exported)).code).toBe(0);
  expect(await importJson(exported)).toMatchObject({ code: 0, updated: 0, unchanged: 3 });
});

test('a file that reads two ways waits for the flags that settle it', async () => {
  const file = await saved(sheetOf('Nom;Prix (€);Promo;Stock;Catégorie', 'Os;25;20;3;Chien'));
  const asked = await importJson(file);
  expect(asked).toMatchObject({
    code: 1,
    created: 0,
    errors: [{ column: 'Prix (€)' }, { row: 2, column: 'Promo' }],
  });
  expect(asked.stderr).toMatch(/^.*« Prix \(€\) ».*--rate.*« Promo ».*--promo percent.*\n$/);
  expect((await run('import', file, '--promo', 'oui')).stderr).toContain('percent, fraction');
  expect(await importJson(file, '--rate', '3,4', '--promo', 'price')).toMatchObject({
    code: 0,
    created: 1,
    notes: [expect.stringContaining('3,4'), expect.stringContaining('Le prix à payer')],
  });
});

test('it shares mappings and history with the admin area, and finds pictures', async () => {
  const api = await startApi({ postgres: false });
  onTestFinished(() => api.close());
  data = api.dataDir;
  const admin = await api.admin();
  const bytes = sheetOf('Réf;Nom;Colonne 3;Stock;Catégorie', 'A1;Laisse;12;3;Chien');
  const fields = ['sku', 'name', 'price', 'stock', 'category'];
  await previewed(admin, bytes, { mapping: fields.map((field, index) => ({ index, field })) });
  const file = await saved(bytes);
  await plainPicture('#1133aa', 8).png().toFile(join(folder, 'A1.png'));
  await mkdir(join(folder, 'autres'));
  await plainPicture('#aa3311', 8)
    .png()
    .toFile(join(folder, 'autres', 'A1-2.png'));

  expect(await importJson(file)).toMatchObject({
    code: 0,
    created: 1,
    notes: [expect.stringContaining('associées')],
  });
  const product = async () => (await admin.get('/api/products')).body[0];
  expect(await product()).toMatchObject({ price: 12, images: [expect.any(String)] });
  const [record] = (await admin.get('/api/imports')).body;
  expect([record.fileName, record.by]).toEqual(['catalogue.csv', undefined]);

  expect(await importJson(file, '--pictures', join(folder, 'autres'))).toMatchObject({
    updated: 1,
  });
  const [latest] = (await admin.get('/api/imports')).body;
  expect((await perform(admin, latest, 'undo')).undone.restored).toBe(1);
});

test('two commands at once create each product once', async () => {
  const rows = Array.from({ length: 500 }, (_, n) => `R${n};Article ${n};9;1;Chat`);
  const file = await saved(sheetOf(HEADER, ...rows));
  const runs = await Promise.all([importJson(file), importJson(file)]);
  expect(runs.map(({ code, created, unchanged }) => [code, created, unchanged]).sort()).toEqual([
    [0, 0, 500],
    [0, 500, 0],
  ]);
});

test('the summary is French, whole on a pipe, and harmless to a terminal', async () => {
  const rows = Array.from({ length: 3000 }, (_, n) => `R${n};Os ${n};ch\u009ber\u202e;1;Chat`);
  const file = await saved(sheetOf(HEADER, 'A;Laisse;12;4;Chien', ...rows));
  const [text, json] = await Promise.all([
    run('import', file, '--dry-run'),
    run('import', file, '--dry-run', '--json'),
  ]);
  expect([text.code, text.stderr]).toEqual([1, '']);
  expect(text.stdout).toContain('À créer (1)\n  Ligne 2 : Laisse\n');
  expect(text.stdout).toContain('  Ligne 3002, colonne « Prix » : ');
  expect(text.stdout).toMatch(
    /1 produit à créer, 0 à modifier, 0 inchangé ; 3\s000 lignes refusées/,
  );
  expect(JSON.parse(json.stdout).errors).toHaveLength(3000);
  expect(text.stdout + json.stdout).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u);
});

test('a fault of the whole file is one line, and one error in JSON', async () => {
  const file = await saved(SHEET);
  const huge = await saved('', 'huge.csv');
  await truncate(huge, 8 * 2 ** 30);
  const faults = [
    [[join(folder, 'absent.csv')], 'introuvable'],
    [[folder], "n'est pas un fichier"],
    [[huge], '50 Mo'],
    [[await saved('%PDF-1.7', 'tarif.pdf')], 'PDF'],
    [[await saved(sheetOf('Un;Deux', 'a;1'), 'autre.csv'), '--dry-run'], 'Un, Deux'],
    [[file, '--refused', file], 'remplacerait'],
    [[file, '--refused', join(folder, 'absent', 'refus.csv')], 'refus.csv'],
  ];
  for (const [args, named] of faults) {
    const { code, stderr, created, errors } = await importJson(...args);
    expect([code, created, errors], named).toEqual([
      1,
      0,
      [{ row: 0, column: '', message: expect.stringContaining(named) }],
    ]);
    expect(stderr).toBe(`${errors[0].message}\n`);
  }
  expect(existsSync(data)).toBe(false);
});

test('a disk that fills up is named in French, and nothing is imported', async () => {
  await run('import', await saved(SHEET));
  const rows = Array.from({ length: 3000 }, (_, at) => `R${at};Laisse ${at};12;4;Chien`);
  const file = await saved(sheetOf(HEADER, ...rows), 'long.csv');

  const full = await runCli(['import', file, '--data', data], { maxFileBlocks: 2000 });

  expect([full.code, full.stderr]).toEqual([1, `${cliMessages.dataUnwritable(data)}\n`]);
  expect(await importJson(file, '--dry-run')).toMatchObject({ created: 3000 });
});

test('--sheet chooses the tab of a workbook', async () => {
  const tabs = [
    { name: 'Chiens', rows: rowsXml([HEADER, 'A1;Laisse;12;4;Chien']) },
    { name: 'Chats', rows: rowsXml([HEADER, 'B1;Nid;9;1;Chat', 'B2;Bol;3;2;Chat']) },
  ];
  const file = await saved(await workbookOf(tabs), 'tarif.xlsx');
  expect(await importJson(file, '--sheet', 'chats')).toMatchObject({ code: 0, created: 2 });
});

test('a file that would fill the heap is refused before it does', async () => {
  const rows = Array.from({ length: 100_000 }, (_, at) => `R${at};Laisse ${at};12;4;Chien`);
  const file = await saved([HEADER, ...rows].join('\n'));
  const env = { NODE_OPTIONS: '--max-old-space-size=48 --max-semi-space-size=16' };
  const { code, stderr } = await runCli(['import', file, '--data', data], { env });
  expect([code, stderr.trim()]).toEqual([1, importMessages.outOfMemory]);
});
