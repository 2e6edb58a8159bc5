import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { JOURNAL_DAYS } from '#domain/exchange/import-undo.ts';
import { DRAFT_LIFE_MS, MAX_DRAFTS } from '#server/exchange/imports/drafts.ts';
import { scratchFolderOf } from '#server/exchange/imports/scratch.ts';
import { writeSheet } from '#server/platform/sheets/write.ts';
import { useApi } from '#tests/support/api.ts';
import {
  applied,
  detailOf,
  perform,
  previewed,
  send,
  settled,
  sheetOf,
} from '#tests/support/import-calls.ts';
import { plainPicture } from '#tests/support/pictures.ts';
import { everyRow } from './support/every-row.ts';

const logged = [];
const api = useApi({ log: { write: (line) => logged.push(line) } });

const HEADER = 'Réf;Nom;Prix;Stock;Catégorie';
const GOOD = ['007;Laisse;12,5;4;Chien', 'B2;Griffoir;30;2;Chat'];
const BAD = 'C3;Bocal;cher;1;Poissons';
const SHEET = sheetOf(HEADER, GOOD[0], BAD, GOOD[1]);
const longSheet = (count, line = (n) => `R${n};Article ${n};9;1;Chat`) =>
  sheetOf(HEADER, ...Array.from({ length: count }, (_, n) => line(n)));

const urlOf = ({ _id }) => `/api/imports/${_id}`;
const codeOf = ({ status, body }) => `${status} ${body.code}`;
const scratch = () => readdir(join(api.dataDir, 'imports')).catch(() => []);

async function catalogue(admin) {
  const { body } = await admin.get('/api/products?includeInactive=true');
  return body.map(({ name, price }) => `${name} ${price}`).sort();
}

async function addPicture(admin, draft, filename = 'B2.png') {
  const bytes = await plainPicture('#1133aa', 8).png().toBuffer();
  return admin.upload(bytes, { to: `${urlOf(draft)}/pictures`, filename });
}

describe('the journey', () => {
  test('goes from the file to its undoing, across restarts', async () => {
    const admin = await api.admin({ name: 'Leïla' });
    const before = await everyRow(api.db);
    const draft = await send(admin, SHEET, 'tarif.csv');
    expect(draft).toMatchObject({ fileName: 'tarif.csv', status: 'mapping', source: 'plain' });
    const fields = draft.sheet.columns.map(({ field }) => field);
    expect(fields).toEqual(['sku', 'name', 'price', 'stock', 'category']);
    expect((await detailOf(admin, draft, 'changes')).body).toEqual([]);

    const preview = await perform(admin, draft, 'preview', {});
    const counts = { created: 2, updated: 0, unchanged: 0, refusedRows: 1, errors: 1, warnings: 0 };
    expect(preview).toMatchObject({ status: 'previewed', counts });
    const details = () =>
      Promise.all(['changes', 'remarks', 'refused'].map((path) => detailOf(admin, draft, path)));
    const [changes, remarks, refused] = await details();
    expect(changes.body).toMatchObject([
      { row: 2, name: 'Laisse' },
      { row: 4, name: 'Griffoir' },
    ]);
    expect(remarks.body).toMatchObject([{ row: 3, column: 'Prix' }]);
    expect(await everyRow(api.db)).toEqual(before);

    const done = await perform(admin, draft, 'apply');
    expect(done).toMatchObject({ status: 'applied', counts, by: 'Leïla' });
    expect(await catalogue(admin)).toEqual(['Griffoir 30', 'Laisse 12.5']);

    await api.restart();
    expect((await admin.get('/api/imports')).body).toEqual([done]);
    const kept = await details();
    expect(kept[0].body).toEqual(
      changes.body.map((it) => ({ ...it, product: expect.any(String) })),
    );
    expect(kept[1].body).toEqual(remarks.body);
    expect(kept[2].bytes).toEqual(refused.bytes);

    const undone = await perform(admin, draft, 'undo');
    expect(undone).toMatchObject({
      status: 'undone',
      undone: { removed: 2, restored: 0, kept: 0 },
    });
    expect(await catalogue(admin)).toEqual([]);
    await api.restart();
    expect(await perform(admin, draft, 'apply')).toEqual(undone);
    expect(await perform(admin, draft, 'undo')).toEqual(undone);
  });

  test('starts nothing at a double click', async () => {
    const admin = await api.admin();
    const draft = await send(admin, longSheet(300));
    for (const [step, end] of [
      ['preview', 'previewed'],
      ['apply', 'applied'],
      ['undo', 'undone'],
    ]) {
      const ends = await Promise.all([1, 2, 3].map(() => perform(admin, draft, step, {})));
      expect(ends.map(({ status, failure }) => failure ?? status)).toEqual([end, end, end]);
    }
    const { body } = await admin.get('/api/imports');
    expect(body).toMatchObject([{ counts: { created: 300 }, undone: { removed: 300 } }]);
  });

  test('applies no other preview than the one that was seen', async () => {
    const admin = await api.admin();
    const seen = await previewed(admin, SHEET);
    const other = await perform(admin, seen, 'preview', { fetchPictures: true });
    const apply = ({ _id, version }) => admin.post(`/api/imports/${_id}/apply?version=${version}`);
    expect((await apply(seen)).body.code).toBe('outdated_version');
    expect((await apply(other)).status).toBe(200);
    expect((await settled(admin, other)).status).toBe('applied');
  });

  test('refuses a step that is out of turn', async () => {
    const admin = await api.admin();
    const draft = await send(admin, SHEET);
    expect(codeOf(await admin.post(`${urlOf(draft)}/apply`))).toBe('409 not_previewed');
    expect(codeOf(await admin.post(`${urlOf(draft)}/undo`))).toBe('409 not_applied');

    const done = await applied(admin, SHEET);
    expect(codeOf(await admin.post(`${urlOf(done)}/preview`, {}))).toBe('409 import_applied');
    expect(codeOf(await addPicture(admin, done))).toBe('409 import_applied');
    expect(codeOf(await admin.delete(urlOf(done)))).toBe('409 import_applied');

    const again = await applied(admin, SHEET);
    expect(again.counts).toMatchObject({ created: 0, updated: 0, unchanged: 2 });
    expect(codeOf(await admin.post(`${urlOf(again)}/undo`))).toBe('409 nothing_to_undo');
    const { body } = await admin.get('/api/imports');
    expect(body.map(({ _id }) => _id)).toEqual([again._id, done._id]);
  });

  test('can no longer be undone once its journal has expired', async () => {
    const done = await applied(await api.admin(), SHEET);
    api.clock.advance((JOURNAL_DAYS + 1) * 86_400_000);
    const admin = await api.admin();
    expect(codeOf(await admin.post(`${urlOf(done)}/undo`))).toBe('409 undo_expired');
  });

  test('previews again, and says so, when the catalogue has changed', async () => {
    const admin = await api.admin();
    const late = await previewed(admin, SHEET);
    await applied(admin, SHEET);

    const back = await perform(admin, late, 'apply');
    expect(back).toMatchObject({ status: 'previewed', counts: { created: 0, unchanged: 2 } });
    expect(back.failure).toContain("Le catalogue a changé depuis l'aperçu");
    expect(await api.db.selectFrom('imports').select('id').execute()).toHaveLength(1);
    expect((await perform(admin, late, 'apply')).status).toBe('applied');
    expect(await catalogue(admin)).toHaveLength(2);
  });

  test('goes back a status when the database fails, and can be tried again', async () => {
    const admin = await api.admin();
    const draft = await previewed(admin, SHEET);
    const failing = async (step) => {
      const before = await everyRow(api.db);
      await sql`alter table stock_movements rename to away`.execute(api.db);
      const failed = await perform(admin, draft, step);
      await sql`alter table away rename to stock_movements`.execute(api.db);
      expect(await everyRow(api.db)).toEqual(before);
      expect(logged.splice(0)).toHaveLength(1);
      expect(failed.failure).not.toContain('stock_movements');
      return failed.status;
    };
    expect(await failing('apply')).toBe('previewed');
    expect(await perform(admin, draft, 'apply')).not.toHaveProperty('failure');

    const restock = await previewed(admin, sheetOf('Réf;Stock', 'B2;9'));
    Object.assign(draft, await perform(admin, restock, 'apply'));
    expect(await failing('undo')).toBe('applied');
    expect((await perform(admin, draft, 'undo')).status).toBe('undone');
  });

  test('pages through a long report alike before and after', async () => {
    const admin = await api.admin();
    const draft = await previewed(
      admin,
      longSheet(1000, (n) => `R${n};Article ${n};cher;1;Chat`),
    );
    const read = async () => {
      const queries = ['limit=300&page=2', 'limit=500&page=2', 'limit=500&page=3', 'kind=warning'];
      const pages = await Promise.all(queries.map((it) => detailOf(admin, draft, `remarks?${it}`)));
      const { bytes } = await detailOf(admin, draft, 'refused');
      return [
        ...pages.map(({ body, headers }) => [body[0]?.row, body.length, headers['x-total-count']]),
        String(bytes).trim().split('\n').length,
      ];
    };
    const expected = [
      [302, 300, '1000'],
      [502, 500, '1000'],
      [undefined, 0, '1000'],
      [undefined, 0, '0'],
      1001,
    ];
    expect(await read()).toEqual(expected);
    await perform(admin, draft, 'apply');
    expect(await read()).toEqual(expected);
  });
});

describe('a mapping', () => {
  const FIELDS = ['name', 'price', 'stock'];
  const mappingOf = (fields) => fields.map((field, index) => ({ index, field }));
  const fieldsOf = ({ sheet }) => sheet.columns.map(({ field }) => field);

  test('is remembered for these headers, in any order and case', async () => {
    const admin = await api.admin();
    const file = sheetOf('Nom;Colonne é;Stock', 'Laisse;12;3');
    const guessed = fieldsOf(await send(admin, file));
    await previewed(admin, file, { mapping: mappingOf(FIELDS) });
    await api.restart();

    const shuffled = await send(admin, sheetOf('COLONNE E;stock; NOM', '12;3;Laisse'));
    expect(shuffled.sheet.isRemembered).toBe(true);
    expect(fieldsOf(shuffled)).toEqual(['price', 'stock', 'name']);
    const other = await send(admin, sheetOf('Nom;Colonne é;Stock;Réf', 'Laisse;12;3;A'));
    expect(other.sheet.isRemembered).toBe(false);

    await previewed(admin, file, { mapping: mappingOf(guessed).filter(({ field }) => field) });
    expect((await send(admin, file)).sheet.isRemembered).toBe(false);
  });

  test.each([
    [[{ index: 9, field: 'name' }], 'colonne J'],
    [mappingOf(['name', 'price', 'price']), 'Prix'],
    [mappingOf(['name', 'colour of the moon']), 'colour of the moon'],
  ])('that cannot be used is refused, and the preview stays', async (mapping, named) => {
    const admin = await api.admin();
    const draft = await previewed(admin, SHEET);
    const { status, body } = await admin.post(`${urlOf(draft)}/preview`, { mapping });
    expect([status, body.fields.mapping]).toEqual([400, expect.stringContaining(named)]);
    expect(await settled(admin, draft)).toEqual(draft);
  });

  test('that is changed during a preview replaces it', async () => {
    const admin = await api.admin();
    const draft = await send(admin, longSheet(2000));
    await admin.post(`${urlOf(draft)}/preview`, {});
    const mapping = mappingOf(['name', 'price']);
    const { counts } = await perform(admin, draft, 'preview', { mapping });
    expect(counts).toMatchObject({ created: 0, refusedRows: 2000 });
  });
});

describe('the refused sheet', () => {
  const refusedOf = async (admin, draft, format = 'csv') =>
    (await detailOf(admin, draft, `refused?format=${format}`)).bytes;
  const linesOf = (bytes) => String(bytes).trim().split('\r\n');

  test("holds the file's cells and the causes, and imports once fixed", async () => {
    const admin = await api.admin();
    const done = await applied(
      admin,
      sheetOf('Tarif', '', HEADER, GOOD[1], '0042;=Bocal;cher;1;Chat'),
    );
    const refused = await refusedOf(admin, done);
    expect(linesOf(refused)).toEqual([
      `${HEADER};Cause du refus`,
      expect.stringMatching(/^"=""0042""";'=Bocal;cher;1;Chat;"?Ligne 5\. Prix : .*cher/),
    ]);

    const unfixed = await previewed(admin, await refusedOf(admin, done, 'xlsx'));
    expect(linesOf(await refusedOf(admin, unfixed))).toEqual(
      linesOf(refused).map((line) => line.replace('Ligne 5', 'Ligne 2')),
    );

    const fixed = await applied(admin, Buffer.from(String(refused).replace(';cher;', ';8;')));
    expect(fixed).toMatchObject({ counts: { created: 1, errors: 0, warnings: 0 }, notes: [] });
    const { body } = await admin.get('/api/products?keyword=bocal');
    expect(body).toMatchObject([{ name: '=Bocal', sizesSkus: ['0042'] }]);
  });

  test.each([
    [
      'WooCommerce',
      'ID,Type,SKU,Name,Published,Stock,Regular price,Categories,Parent,Attribute 1 name,Attribute 1 value(s)',
      '1,variable,H,Harnais,1,,,Chien,,Taille,"S, M"',
      '2,variation,H-S,Harnais - S,1,3,10,,H,Taille,S',
      '3,variation,H-M,Harnais - M,1,4,cher,,H,Taille,M',
    ],
    [
      'Shopify',
      'Handle,Title,Type,Published,Option1 Name,Option1 Value,Variant SKU,Variant Inventory Qty,Variant Price',
      'harnais,Harnais,Chien,true,Taille,S,H-S,3,10',
      'harnais,,,,,M,H-M,4,cher',
    ],
    ['a plain sheet', `Taille;${HEADER}`, 'S;H-S;Harnais;10;3;Chien', 'M;H-M;Harnais;cher;4;Chien'],
  ])('brings a refused size of %s back to its product', async (_, ...lines) => {
    const admin = await api.admin();
    const refused = await refusedOf(admin, await applied(admin, sheetOf(...lines)));
    const fixed = await applied(admin, Buffer.from(String(refused).replace(';cher;', ';12;')));
    expect(fixed.counts).toMatchObject({ created: 0, updated: 1, errors: 0 });
    expect((await admin.get('/api/products')).body).toMatchObject([
      { name: 'Harnais', sizes: ['S', 'M'], sizesPrices: [10, 12], sizesStock: [3, 4] },
    ]);
  });

  test('never turns a rounded barcode into one that looks sound', async () => {
    const admin = await api.admin();
    const columns = ['Nom', 'Prix', 'Code-barres'].map((header) => ({ header }));
    const rows = [
      ['Laisse', 12.5, 61_912_345_678_900_000],
      ['Bocal', 'cher', 6_191_234_567_897],
    ];
    const book = await (await writeSheet('xlsx', { name: 'Tarif', columns, rows })).toArray();
    const refused = await refusedOf(admin, await previewed(admin, Buffer.concat(book)));
    expect(String(refused)).toContain('Laisse;12,5;6.19123456789E+16;');
    expect(String(refused)).toContain('Bocal;cher;"=""6191234567897""";');
  });
});

describe('a draft', () => {
  const statusOf = async (admin, draft) => (await admin.get(urlOf(draft))).status;

  test('takes pictures, and leaves no file once applied or discarded', async () => {
    const admin = await api.admin();
    const draft = await previewed(admin, SHEET);
    const junk = await admin.upload(Buffer.from('<html>'), { to: `${urlOf(draft)}/pictures` });
    expect([junk.status, await settled(admin, draft)]).toEqual([415, draft]);
    const { body } = await addPicture(admin, draft);
    expect(body).toMatchObject({ status: 'mapping', pictures: { received: 1 } });
    expect(body.counts).toBeUndefined();
    expect(await scratch()).toHaveLength(1);
    await perform(admin, draft, 'preview', {});
    await perform(admin, draft, 'apply');
    expect((await admin.get('/api/products?keyword=griffoir')).body[0].images).toHaveLength(1);

    const dropped = await send(admin, longSheet(2000));
    await addPicture(admin, dropped);
    await admin.post(`${urlOf(dropped)}/preview`, {});
    expect((await admin.delete(urlOf(dropped))).status).toBe(200);
    expect([await statusOf(admin, dropped), await scratch()]).toEqual([404, []]);
  });

  test('expires when left alone, or to make room', async () => {
    const admin = await api.admin();
    const drafts = [];
    for (let count = 0; count < MAX_DRAFTS; count++) drafts.push(await send(admin, SHEET));
    const [used, oldest, idle] = drafts;
    await statusOf(admin, used);
    await send(admin, SHEET);
    expect(await statusOf(admin, oldest)).toBe(404);

    await addPicture(admin, idle);
    api.clock.advance(DRAFT_LIFE_MS - 1000);
    expect(await statusOf(admin, used)).toBe(200);
    api.clock.advance(2000);
    expect([await statusOf(admin, used), await statusOf(admin, idle)]).toEqual([200, 404]);
    await expect.poll(scratch).toEqual([]);
  });

  test('that is being applied as the server stops is applied whole or not at all', async () => {
    const admin = await api.admin();
    const draft = await send(admin, longSheet(2000));
    await addPicture(admin, draft, 'R1.png');
    await perform(admin, draft, 'preview', {});
    expect((await admin.post(`${urlOf(draft)}/apply`)).body.status).toBe('applying');
    await api.restart();

    const records = await api.db.selectFrom('imports').select('status').execute();
    const { headers } = await admin.get('/api/products');
    expect([
      [[], '0'],
      [[{ status: 'applied' }], '2000'],
    ]).toContainEqual([records, headers['x-total-count']]);
    expect([await scratch(), logged]).toEqual([[], []]);
  });

  test("of a dead process is swept at the start, and a live one's is not", async () => {
    const [host] = basename(scratchFolderOf(api.dataDir, 'x')).split('-');
    const deadPid = spawnSync(process.execPath, ['--version']).pid;
    const folders = [deadPid, process.pid, process.ppid].map((pid) =>
      join(api.dataDir, 'imports', `${host}-${pid}-earlier-x`),
    );
    for (const folder of folders) await mkdir(folder, { recursive: true });
    await api.restart();
    await expect.poll(() => folders.map(existsSync)).toEqual([false, false, true]);
  });
});
