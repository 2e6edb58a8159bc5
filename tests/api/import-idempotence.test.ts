import fc from 'fast-check';
import { expect, test } from 'vitest';
import { removeProduct } from '#tests/support/import-plans.ts';
import { useApi } from '../support/api.ts';
import { catalogueOf, exportedSheet, importSheet, planSheet } from '../support/imported-sheets.ts';

const RUNS = Number(process.env.IMPORT_RUNS ?? 15);
const SEED = Number(process.env.IMPORT_SEED ?? 3);

const api = useApi();

// Few values, so that rows collide in every way.
const CELLS = {
  Nom: ['Collier', 'Collier', 'COLLIER', 'Laisse', 'Laisse', 'Pâtée', ''],
  Taille: ['', '', 'S', 'M', '1,5kg', '1.5 Kg'],
  Référence: ['', '', '', 'A', 'b', 'B', 'C', 'D'],
  'Code-barres': ['', '', '0061900000011', '61900000011', '6190000000028', '6190000000035'],
  Prix: ['10', '10', '20', '19,99', '0', ''],
  'Prix promo': ['', '', '', '9', '15'],
  Stock: ['', '3', '7', '-1'],
  Catégorie: ['', 'chats', 'Chien', 'Licornes'],
  Actif: ['', '', '', 'Oui', 'Non'],
  Description: ['', 'Solide', 'Souple'],
};

const row = fc.record(
  Object.fromEntries(Object.entries(CELLS).map(([name, all]) => [name, fc.constantFrom(...all)])),
);

const sheet = fc
  .record({
    dropped: fc.subarray(Object.keys(CELLS), { maxLength: 4 }),
    rows: fc.array(row, { minLength: 1, maxLength: 7 }),
  })
  .filter(({ dropped }) => !(dropped.includes('Nom') && dropped.includes('Référence')))
  .map(({ dropped, rows }) => {
    const headers = Object.keys(CELLS).filter((header) => !dropped.includes(header));
    return [headers, ...rows.map((cells) => headers.map((header) => cells[header]))];
  })
  .filter((rows) => rows.every((cells) => cells.some(Boolean)))
  .map((rows) => rows.map((cells) => cells.join(';')));

async function emptyShop() {
  const products = await api.db.selectFrom('products').select('key').execute();
  await api.db.transaction().execute(async (trx) => {
    for (const { key } of products) await removeProduct(trx, key);
  });
}

const asSold = ({ stock, ...product }) => ({ ...product, stock: [stock].flat() });

test('any sheet changes nothing the second time, and neither does the export that follows', async () => {
  const property = fc.asyncProperty(
    fc.array(sheet, { minLength: 2, maxLength: 3 }),
    async (sheets) => {
      await emptyShop();
      for (const one of sheets) await importSheet(api.shop, one);
      const catalogue = await catalogueOf(api.shop);
      if (catalogue.length === 0) return;
      const exported = await exportedSheet(api.shop);
      const { changes, errors, warnings } = await planSheet(api.shop, exported);
      expect({ changes, errors, warnings }).toEqual({ changes: [], errors: [], warnings: [] });

      await emptyShop();
      expect((await importSheet(api.shop, exported)).errors).toEqual([]);
      const rebuilt = await catalogueOf(api.shop);
      expect(rebuilt).toHaveLength(catalogue.length);
      expect(rebuilt.map(asSold)).toEqual(expect.arrayContaining(catalogue.map(asSold)));
    },
  );
  await fc.assert(property, { seed: SEED, numRuns: RUNS });
});

test.each([
  ['a refused namesake', [['Nom;Réf;Prix;Prix promo', 'Laisse;A;10;15', 'Laisse;;20;']]],
  ['a draft with an unpriced size', [['Nom;Taille;Prix', 'Pâtée;S;', 'Pâtée;M;0']]],
  [
    'a sale price above that of the lone size',
    [
      ['Nom;Prix', 'Collier;10'],
      ['Nom;Taille;Prix;Prix promo', 'Collier;M;20;', 'Collier;S;;15'],
    ],
  ],
  [
    'a barcode that goes with its lone size',
    [
      ['Nom;Réf;Code-barres;Prix', 'Laisse;C;6190000000011;10', 'Collier;;6190000000011;20'],
      ['Nom;Taille;Réf;Code-barres;Prix', 'Pâtée;S;;6190000000011;5', 'Collier;M;A;;5'],
    ],
  ],
])('%s changes nothing the second time', async (_, sheets) => {
  for (const one of sheets) expect((await importSheet(api.shop, one)).changes).not.toEqual([]);
});
