// Files whose columns do not mean what they seem to.
import { describe, expect, test } from 'vitest';
import { useApi } from '#tests/support/api.ts';
import { applied, perform, previewed, sheetOf } from '#tests/support/import-calls.ts';
import { catalogueOf, importSheet } from '#tests/support/imported-sheets.ts';

const api = useApi();
const bring = (...lines) => importSheet(api.shop, lines);
const where = (remarks) => remarks.map(({ row, column }) => `${row} ${column}`.trim());

/** Each product as `name: size price (stock), …`, the inactive ones in brackets. */
async function shelf() {
  const products = (await catalogueOf(api.shop)).map(({ name, active, sizes, stock }) => {
    const counts = [stock].flat();
    const articles = sizes.map((size, at) => `${size.name} ${size.price / 1000} (${counts[at]})`);
    return `${active ? name : `[${name}]`}: ${articles.join(', ').replace('normal ', '')}`;
  });
  return products.sort();
}

describe('what is on sale', () => {
  const LIST = [
    '1;;"Croquettes chat";C1;Chat;10.000000;11.9;40;0;',
    '2;;"Laisse";C2;Chien;20.000000;23.8;7;0;',
    '3;;"Nid épuisé";C3;Oiseaux;5.000000;5.95;0;1;',
  ];

  test.each([
    '"Product ID";Image;Name;Reference;Category;"Price (tax excl.)";"Price (tax incl.)";Quantity;Status;Position',
    '"Product ID";Image;Nom;Référence;Catégorie;"Montant HT";"Montant TTC";Quantité;État;Position',
  ])("the status in PrestaShop's list only tells what is sold out", async (header) => {
    await bring(header, ...LIST);
    expect(await shelf()).toEqual([
      'Croquettes chat: 11.9 (40)',
      'Laisse: 23.8 (7)',
      'Nid épuisé: 5.95 (0)',
    ]);
  });

  test('in its older list, it tells what is active', async () => {
    const header = 'ID;Image;Name;Reference;Category;Base price;Final price;Quantity;Status';
    await bring(
      header,
      '1;;Os;A;Chien;1;2;4;1',
      '2;;Bol;B;Chien;1;2;4;0',
      '3;;Nid;C;Chien;1;2;0;1',
    );
    expect(await shelf()).toEqual(['Nid: 2 (0)', 'Os: 2 (4)', '[Bol]: 2 (4)']);
  });

  test.each([
    [
      'ID,Type,UGS,Publié,Nom,Tarif régulier,Visibilité dans le catalogue',
      'simple,,1',
      'visible',
      'hidden',
    ],
    [
      'ID,Type,SKU,Published,Name,Regular price,Visibility in catalog',
      'simple,,1',
      'search',
      'hidden',
    ],
    ['ID,Active (0/1),Name *,Price tax included,Visibility', '1', 'both', 'none'],
    ['ID,Actif (0/1),Nom *,Prix TTC,Visibilité', '1', 'Partout', 'Nulle part'],
    ['Handle,Published,Title,Variant Price,Status', 'true', 'active', 'unlisted'],
    ['Handle,Published,Title,Variant Price,Statut', 'true', 'Actif', 'Archivé'],
    ['SKU,Category,Item Name,Price,Archived', 'Chien', 'N', 'Y'],
    ['Réf,Actif,Nom,Prix,Masqué', 'oui', 'non', 'oui'],
  ])('%s', async (header, start, shown, hidden) => {
    await bring(header, `1,${start},Bol,14,${shown}`, `2,${start},Os,1,${hidden}`);
    expect(await shelf()).toEqual(['Bol: 14 (0)', '[Os]: 1 (0)']);
  });

  test('being visible puts no inactive product on sale', async () => {
    await bring('Réf;Nom;Prix;Actif', 'A;Os;2;non');
    await bring('Réf;Visibilité;Archivé', 'A;visible;non');
    expect(await shelf()).toEqual(['[Os]: 2 (0)']);
  });
});

describe.each([
  'Handle,Title,Type,Variant SKU,Variant Inventory Tracker,Variant Inventory Qty,Variant Price',
  'URL handle,Title,Type,SKU,Inventory tracker,Inventory quantity,Price',
])('a stock that Shopify does not track', (header) => {
  test('gets a warning when new, and stays as it is when known', async () => {
    const file = [header, 'balle,Balle,Chat,U1,,9,12.500', 'corde,Corde,Chien,U2,shopify,4,9.000'];
    expect((await bring(...file)).warnings).toMatchObject([{ row: 2 }]);
    expect(await shelf()).toEqual(['Balle: 12.5 (0)', 'Corde: 9 (4)']);
    await bring('Réf;Stock', 'U1;6');
    expect((await bring(...file)).changes).toEqual([]);
  });

  test('is no stock either in a file that tracks nothing', async () => {
    const file = [header, 'balle,Balle,Chat,U1,,2,12.500'];
    expect((await bring(...file)).warnings).toMatchObject([{ row: 2 }]);
    expect(await shelf()).toEqual(['Balle: 12.5 (0)']);
    await bring('Réf;Stock', 'U1;6');
    expect((await bring(...file)).changes).toEqual([]);
  });
});

test.each([
  [
    'Token,Item Name,Variation Name,SKU,Categories,Price,Current Quantity Boutique',
    ['T1,Collier,Rouge,,Chien,12.00,3', 'T2,Collier,Bleu,,Chien,12.00,5'],
    'Collier: Rouge 12 (3), Bleu 12 (5)',
  ],
  [
    'Item Name,Variation Name,Option Name 1,Option Value 1,Price,Current Quantity Tunis,Current Quantity Sfax',
    ['Sac,5 L,Volume,5 L,9,4,3', 'Sac,10 L,Volume,10 L,16,2,'],
    'Sac: 5 L 9 (7), 10 L 16 (2)',
  ],
  [
    'name,optionGroups,optionValues,sku,price,stockOnHand',
    ['Harnais,taille,S,HA-S,25.00,4', ',,M,HA-M,29.00,6'],
    'Harnais: S 25 (4), M 29 (6)',
  ],
  [
    'name,optionGroups,optionValues,price,stockOnHand,trackInventory',
    ['Pull,taille|couleur,S|Gris,25,4,true', ',,M|Gris,29,6,false'],
    'Pull: S / Gris 25 (4), M / Gris 29 (0)',
  ],
  [
    'Produit,Nom de la déclinaison,Prix,Quantité actuelle',
    ['Bol,Petit,5,1', 'Bol,Grand,8,2'],
    'Bol: Petit 5 (1), Grand 8 (2)',
  ],
  [
    'Title,Option1 Name,Option1 Value,Variant SKU,Variant Price,Variant Inventory Qty',
    ['Bol,Taille,S,B1,5,1', ',,M,B2,8,2'],
    'Bol: S 5 (1), M 8 (2)',
  ],
])('sizes under %s', async (header, rows, product) => {
  expect((await bring(header, ...rows)).errors).toEqual([]);
  expect(await shelf()).toEqual([product]);
});

describe('a sale price never stands in for the price', () => {
  test.each([
    ['Référence;Désignation;Prix TTC;Prix promo', 'OS-1;Os;;7,900', '2 Prix TTC'],
    ['Référence;Désignation;Prix TTC;Prix promo', 'OS-1;Os;0;7,900', '2 Prix promo'],
    ['Nom;Prix;Prix promo;Actif', 'Os;;7,900;non', '2 Prix'],
    ['Type;Name;Regular price;Sale price', 'simple;Os;;7.9', '2 Regular price'],
    ['Type;UGS;Nom;Prix de vente;Prix de base', 'simple;A;Os;7.9;', '2 Prix de base'],
    ['Nom;Prix promo', 'Os;7,900', '2'],
  ])('%s: %s', async (header, row, place) => {
    expect(where((await bring(header, row)).errors)).toEqual([place]);
    expect(await shelf()).toEqual([]);
  });

  test('a known product keeps its own, if it has one', async () => {
    await bring('Réf;Nom;Prix;Actif', 'A;Os;9;oui', 'B;Bol;;non');
    const { errors } = await bring('Réf;Prix;Prix promo', 'A;;7,900', 'B;;7,900');
    expect(where(errors)).toEqual(['3 Prix']);
    const sizes = (await catalogueOf(api.shop)).flatMap((product) => product.sizes);
    expect(sizes).toContainEqual(expect.objectContaining({ price: 7900, formerPrice: 9000 }));
  });
});

test.each(['Nom;Réf', 'Nom;Taille', 'Nom;Code-barres'])(
  'under %s, a row that differs in a cell that is not read is no repeat',
  async (header) => {
    const rows = ['Os;1;2;Rouge', 'Os;1;2;Bleu', 'Os;1;2;Rouge'];
    const { errors, warnings } = await bring(`${header};Prix;Teinte`, ...rows);
    expect(errors.map(({ row }) => row)).toEqual([3]);
    expect(warnings.filter(({ message }) => /répète/.test(message))).toMatchObject([{ row: 4 }]);
  },
);

describe('a question', () => {
  test('is not answered by what a Promo column held last time', async () => {
    const admin = await api.admin();
    const mapping = ['name', 'price', 'salePrice'].map((field, index) => ({ index, field }));
    const statusOf = async (row, choices) =>
      (await previewed(admin, sheetOf('Nom;Prix;Promo', row), choices)).status;
    expect(await statusOf('Os;25;20', { mapping })).toBe('previewed');
    expect(await statusOf('Os;45;39,900')).toBe('previewed');
    expect(await statusOf('Os;45;15')).toBe('mapping');
  });

  const FILE = sheetOf('Nom;Prix (€);Promo;Combien', 'Os;25;20;3');

  test('holds the import back until it is answered, for each file anew', async () => {
    const admin = await api.admin();
    const mapping = ['name', 'price', 'sale', 'stock'].map((field, index) => ({ index, field }));
    const asked = await previewed(admin, FILE, { mapping, answers: { promo: 'percent' } });
    expect(asked).toMatchObject({
      status: 'mapping',
      failure: expect.stringContaining('Prix (€)'),
      sheet: { questions: [{ topic: 'rate' }, { topic: 'promo' }] },
    });
    const post = (step, body) => admin.post(`/api/imports/${asked._id}/${step}`, body);
    expect(await post('apply')).toMatchObject({ status: 409, body: { code: 'choice_needed' } });
    expect((await post('preview', { answers: { rate: 0 } })).status).toBe(400);
    expect(await shelf()).toEqual([]);

    await perform(admin, asked, 'preview', { answers: { rate: 3.4, promo: 'percent' } });
    await perform(admin, asked, 'preview', { fetchPictures: true });
    await perform(admin, asked, 'apply');
    expect(await shelf()).toEqual(['Os: 85 (3)']);
    expect(await previewed(admin, FILE)).toMatchObject({
      status: 'mapping',
      sheet: { isRemembered: true, questions: [{}, {}] },
    });
  });
});

test('remembered columns never leave out what hides a product', async () => {
  const admin = await api.admin();
  const file = sheetOf('Nom;Combien;Visibilité', 'Os;2;hidden');
  await previewed(admin, file, {
    mapping: ['name', 'price'].map((field, index) => ({ index, field })),
  });
  await applied(admin, file, {});
  expect(await shelf()).toEqual(['[Os]: 2 (0)']);
});
