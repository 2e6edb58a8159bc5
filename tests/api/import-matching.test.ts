import { describe, expect, test } from 'vitest';
import { useApi } from '../support/api.ts';
import { addProduct } from '../support/catalogue.ts';
import { catalogueOf, exportedSheet, importSheet, planSheet } from '../support/imported-sheets.ts';

const api = useApi();

const bring = (...rows) => importSheet(api.shop, rows);
const where = (remarks) => remarks.map(({ row, column }) => `${row} ${column}`);

/** Each size, as the values of these fields, by product name and then reference. */
async function articles(...fields) {
  const keyOf = ({ name, sizes }) => `${name} ${sizes[0].sku} ${sizes[0].price}`;
  const products = await catalogueOf(api.shop);
  products.sort((one, other) => keyOf(one).localeCompare(keyOf(other)));
  return products.flatMap((product) =>
    product.sizes.map((size, at) => {
      const values = { ...product, ...size, name: product.name, size: size.name };
      const stock = Array.isArray(product.stock) ? product.stock[at] : product.stock;
      return fields.map((field) => ({ ...values, stock })[field]).join(' ');
    }),
  );
}

const COLLARS = [
  'Nom;Taille;Réf;Code barre;Prix;Stock;Catégorie',
  'Collier;S;C-S;0061900000011;10;3;Chien',
  'Collier;M;C-M;6190000000028;12;4;Chien',
  'Laisse;;007;;20;5;Chien',
];

describe('references', () => {
  test('a namesake whose reference lacks only its zeros is created with a warning', async () => {
    await bring(...COLLARS);
    const plan = await bring('Réf;Nom;Prix;Stock;Catégorie', '7;Laisse;20;5;Chien');
    expect(plan.warnings).toEqual([
      { row: 2, column: 'Réf', kind: 'lostZeros', message: expect.stringContaining('« 007 »') },
    ]);
    expect(await articles('sku')).toEqual(['C-S', 'C-M', '007', '7']);
  });

  test('with no name column, a short description names a new product and renames none', async () => {
    await bring(...COLLARS);
    const plan = await bring('SKU;Description;Price', '007;Nylon;21', 'B;Dog bowl;4', 'N;;5');
    expect(await articles('name', 'sku')).toEqual([
      'Collier C-S',
      'Collier C-M',
      'Dog bowl B',
      'Laisse 007',
    ]);
    expect(where(plan.errors)).toEqual(['4 SKU']);
    expect(where(plan.warnings)).toContain('3 Description');
  });

  test('a clean sheet gives no remark, and references with prices change prices alone', async () => {
    expect(await bring(...COLLARS)).toMatchObject({ errors: [], warnings: [], notes: [] });
    const plan = await bring('Réf;Prix', 'c-m;13', '007;20', 'C-S;11', '7;30');
    expect(plan.changes.map(({ rows }) => rows)).toEqual([[2, 4]]);
    expect(plan.unchanged.map(({ rows }) => rows)).toEqual([[3]]);
    expect(plan.errors).toEqual([
      { row: 5, column: 'Réf', message: expect.stringContaining('référence « 7 »') },
    ]);
    expect(await articles('name', 'sku', 'price', 'stock')).toEqual([
      'Collier C-S 11000 3',
      'Collier C-M 13000 4',
      'Laisse 007 20000 5',
    ]);
  });

  test('a reference wins over a barcode, and a barcode over a name', async () => {
    await bring(...COLLARS, 'Gamelle;;;6190000000035;5;1;Chat', 'Bol;;;;6;1;Chat');
    await bring('Nom;Réf;Code barre;Prix', 'Longe;007;6190000000042;21', 'Bol;;6190000000035;7');
    expect(await articles('name', 'price')).toEqual([
      'Bol 6000',
      'Bol 7000',
      'Collier 10000',
      'Collier 12000',
      'Longe 21000',
    ]);
  });

  test('two references are two articles, under one name and one barcode', async () => {
    const header = 'Nom;Réf;Code barre;Prix;Stock;Catégorie';
    await bring(header, 'Balle;A;6190000000011;5;1;Chat');
    const plan = await bring(header, 'Balle;B;6190000000011;6;1;Chat');
    expect(where(plan.warnings)).toEqual(['2 Code barre']);
    expect(await articles('sku', 'price')).toEqual(['A 5000', 'B 6000']);
  });

  test('a reference that comes again is refused, unless its row is the same', async () => {
    const plan = await bring(
      'Nom;Réf;Prix;Stock;Catégorie',
      'Balle;A;5;1;Chat',
      'Corde;a;6;1;Chat',
    );
    expect(plan.errors).toEqual([
      { row: 3, column: 'Réf', message: expect.stringContaining('ligne 2') },
    ]);
    expect(await bring('Réf;Prix', 'A;8', 'A;8')).toMatchObject({ errors: [] });
    expect(await articles('name', 'price')).toEqual(['Balle 8000']);
  });

  test("a supplier's name for one size does not rename the product", async () => {
    await bring(...COLLARS);
    const plan = await bring('Désignation;Réf;Prix', 'Collier taille S;C-S;9', 'COL. M;C-M;11');
    expect(where(plan.warnings)).toEqual(['3 Désignation']);
    expect(await articles('name', 'price')).toContain('Collier 11000');
  });

  test("a file's product may be several of the shop's", async () => {
    await bring('Nom;Réf;Prix', 'Collier S;C-S;10', 'Collier M;C-M;12');
    await bring('Nom;Taille;Réf;Prix', 'Collier;S;C-S;11', 'Collier;M;C-M;13');
    expect(await articles('name', 'price')).toEqual(['Collier M 13000', 'Collier S 11000']);
  });

  test('a few rows find their products among many, by each kind of key', async () => {
    const many = Array.from({ length: 40 }, (_, at) => `Jouet ${at};;;;5;1;Chat`);
    await bring(...COLLARS, ...many);
    const rows = [';007;;1', ';;61900000011;2', 'JOUET 7;;;3'];
    const plan = await bring('Nom;Réf;Code barre;Prix', ...rows);
    expect(plan.changes.map(({ known }) => known.product.name)).toEqual([
      'Laisse',
      'Collier',
      'Jouet 7',
    ]);
  });
});

describe('barcodes and names', () => {
  test('a barcode that lost its zeros finds its article, and leaves the whole code', async () => {
    await bring(...COLLARS);
    await bring('Code barre;Stock', '61900000011;9');
    expect((await articles('barcode', 'stock'))[0]).toBe('0061900000011 9');
  });

  test('what fits several products is refused by their names, unless the row settles it', async () => {
    await bring(
      'Nom;Réf;Code barre;Prix',
      'Balle;A;6190000000011;5',
      'Corde;B;6190000000011;6',
      'Balle;C;6190000000028;7',
    );
    const header = 'Nom;Code barre;Prix';
    const { errors } = await bring(header, ';6190000000011;1', 'Balle;;2');
    expect(where(errors)).toEqual(['2 Code barre', '3 Nom']);
    expect(errors[0].message).toContain('« Balle » (réf. A)');
    expect(errors[0].message).toContain('« Corde » (réf. B)');
    await bring(header, 'Balle;;3', 'Balle;6190000000011;4');
    expect(await articles('sku', 'price')).toEqual(['A 4000', 'C 3000', 'B 6000']);
  });

  test('sizes match however they are spelt, and a file removes none', async () => {
    await bring('Nom;Taille;Prix;Stock', 'Pâtée;1,5kg;10;1', 'Pâtée;15 kg;80;2');
    await bring('Nom;Taille;Prix;Stock', 'PATEE;1.50 Kg;11;1', 'PATEE;3 kg;20;5');
    expect(await articles('name', 'size', 'price', 'stock')).toEqual([
      'Pâtée 1,5kg 11000 1',
      'Pâtée 15 kg 80000 2',
      'Pâtée 3 kg 20000 5',
    ]);
  });

  test('a row with no size is refused where the sizes differ', async () => {
    await bring(...COLLARS);
    const { errors } = await bring('Nom;Prix', 'Collier;15');
    expect(errors).toMatchObject([{ row: 2, message: expect.stringContaining('(S, M)') }]);
  });

  test('a lone size gives way to real ones, and its reference still names the product', async () => {
    await bring(...COLLARS);
    await bring('Nom;Taille;Prix', 'Laisse;1 m;20', 'Laisse;2 m;20');
    await bring('Réf;Prix', '007;25');
    const leash = (await catalogueOf(api.shop)).find(({ name }) => name === 'Laisse');
    expect(leash).toMatchObject({ stock: 5, sizes: [{ price: 25_000 }, { price: 25_000 }] });
  });

  test("a lone size's barcode that no real size takes over is reported", async () => {
    await bring('Nom;EAN;Prix', 'Bol;0061900000011;5', 'Os;6190000000028;5');
    const { warnings } = await bring(
      'Nom;Taille;EAN;Prix',
      'Bol;S;;5',
      'Os;S;6190000000028;5',
      'Os;M;;6',
    );
    expect(warnings.filter(({ column }) => column === 'Taille')).toEqual([
      {
        row: 2,
        column: 'Taille',
        kind: 'barcodeLost',
        message: expect.stringContaining('« 0061900000011 »'),
      },
    ]);
  });

  test('with no size column, a row that needs one is refused at its name', async () => {
    await bring(...COLLARS);
    expect(where((await bring('Nom;Stock', 'Collier;9')).errors)).toEqual(['2 Nom']);
  });

  test('a 101st size is refused, and the others go in', async () => {
    const sizes = (from, count) => Array.from({ length: count }, (_, at) => `Sac;T${from + at};5`);
    await bring('Nom;Taille;Prix', ...sizes(0, 99));
    expect(where((await bring('Nom;Taille;Prix', ...sizes(99, 2))).errors)).toEqual(['3 Taille']);
    expect(await articles('size')).toHaveLength(100);
  });
});

describe('platforms', () => {
  const products = (row) => [
    'Product ID;Active (0/1);Name *;Categories (x,y,z...);Price tax excluded;Tax rules ID;Discount amount;Reference #;Quantity',
    row,
  ];
  const COMBINATIONS = [
    'Product ID*;Attribute (Name:Type:Position)*;Value (Value:Position)*;Reference;Impact on price;Quantity',
    '1;Taille:select:0;Moyenne:0;N-M;20;2',
    '1;Taille:select:0;Grande:1;N-G;50;3',
  ];
  const KENNEL = '1;1;Niche;Chien;100;1;10;N;50';

  test("PrestaShop's combinations add to their product's price, and keep its discount", async () => {
    expect((await bring(...COMBINATIONS)).errors).toHaveLength(2);
    await bring(...products(KENNEL));
    await bring(...COMBINATIONS);
    const shown = () => articles('size', 'formerPrice', 'price', 'stock');
    expect(await shown()).toEqual(['Moyenne 120000 110000 2', 'Grande 150000 140000 3']);
    expect(await bring(...products(KENNEL))).toMatchObject({ changes: [], errors: [] });

    await bring(...products('1;1;Niche;Chien;105;1;10;N;50'));
    expect(await shown()).toEqual(['Moyenne 125000 115000 2', 'Grande 155000 145000 3']);
    expect((await bring(...COMBINATIONS)).changes).toEqual([]);
  });

  test("another shop's number takes no product whose name or reference differs", async () => {
    await bring(...products(KENNEL));
    await bring(...products('1;1;Panier;Chat;30;1;;;5'));
    await bring(...products('1;1;Niche;Chien;70;1;;Z;5'));
    expect(await articles('name', 'sku')).toEqual(['Niche N', 'Niche Z', 'Panier ']);
    expect((await bring(...COMBINATIONS)).errors[0].message).toContain('plusieurs produits');
  });

  test('a handle tells namesakes apart, and follows a product that is renamed', async () => {
    const header = 'Handle,Title,Option1 Name,Option1 Value,Variant Price,Variant Inventory Qty';
    await bring(header, 'bol,Bol,Title,Default Title,5,1', 'bol-2,Bol,Title,Default Title,6,1');
    await bring(header, 'bol-2,Grand bol,Title,Default Title,7,1');
    expect(await articles('name', 'price')).toEqual(['Bol 5000', 'Grand bol 7000']);
  });

  test('our export changes nothing, however the form was filled', async () => {
    const admin = await api.admin();
    await admin.post('/api/products');
    await addProduct(admin, { name: 'Deux  espaces', description: 'Un\r\n\r\n\r\n<b>deux</b> ' });
    await addProduct(admin, { sizes: ['1,5kg', '1.5 kg'], sizesPrices: [5, 6], promotion: 15 });
    await addProduct(admin, { sizes: ['S'], sizesPrices: [18], sizesFormerPrices: [20] });
    const plan = await planSheet(api.shop, await exportedSheet(api.shop));
    expect(plan).toMatchObject({ changes: [], errors: [], warnings: [] });
    expect(plan.unchanged.flatMap(({ aliases }) => aliases)).toEqual([]);
  });

  test("in our export a reference may be corrected, but not to another product's", async () => {
    await bring(...COLLARS);
    const edited = (await exportedSheet(api.shop)).replace('C-S', 'C-P');
    await bring(edited);
    const { errors } = await bring(edited.replace(/;[^;]*007[^;]*;/, ';C-P;'));
    expect(errors).toHaveLength(1);
    expect(await articles('sku')).toEqual(['C-P', 'C-M', '007']);
  });
});

describe('prices', () => {
  const header = 'Nom;Taille;Réf;Prix;Prix promo';
  const prices = () => articles('promotion', 'formerPrice', 'price');

  test('a sale is a percent where one gives every price, and exact otherwise', async () => {
    await bring(header, 'Bol;S;A;19,99;16,99', 'Bol;M;B;40;34', 'Sac;S;C;45;42', 'Sac;M;D;45;');
    expect(await prices()).toEqual(['15 0 19990', '15 0 40000', '0 45000 42000', '0 0 45000']);
  });

  test('a new price keeps a percent, and a sale price while it is lower', async () => {
    await bring(header, 'Bol;;A;20;18', 'Sac;;B;45;42', 'Lit;;C;45;42');
    const plan = await bring('Réf;Prix', 'A;30', 'B;49', 'C;40');
    expect(await prices()).toEqual(['10 0 30000', '0 0 40000', '0 49000 42000']);
    expect(where(plan.warnings)).toEqual(['3 Prix', '4 Prix']);
  });

  test("one size's sale leaves what the others cost", async () => {
    await bring(header, 'Bol;S;A;20;18', 'Bol;M;B;40;36');
    await bring('Réf;Prix promo', 'A;15');
    expect(await prices()).toEqual(['0 20000 15000', '0 40000 36000']);
  });

  test('a price that cannot be charged refuses its row alone', async () => {
    const plan = await bring(header, 'Bol;S;A;20;25', 'Bol;M;B;0;', 'Bol;L;C;;', 'Bol;XL;D;9;');
    expect(where(plan.errors)).toEqual(['2 Prix promo', '3 Prix', '4 Prix']);
    expect(await articles('size', 'active')).toEqual(['XL true']);
  });

  test('a note says that tax will be added, and a price in millimes needs none', async () => {
    const { notes } = await bring('Nom;Prix TTC', 'Bol;12,345');
    expect(notes).toEqual([expect.stringContaining('7\u00a0%')]);
    expect(await articles('price')).toEqual(['12345']);
  });
});

describe('status, stock and categories', () => {
  test('a draft is inactive, and so is a new product that has no price', async () => {
    await bring('Nom;Prix;Actif', 'Bol;5;Non', 'Sac;5;', 'Lit;;Non');
    await bring('Nom;Stock', 'Bol;1', 'Os;1');
    expect(where((await bring('Nom;Actif', 'Lit;Oui')).errors)).toEqual(['2 ']);
    expect(await articles('name', 'active')).toEqual([
      'Bol false',
      'Lit false',
      'Os false',
      'Sac true',
    ]);
  });

  test('a missing stock is 0 when new and stays when known, and a negative one is 0', async () => {
    await bring(...COLLARS);
    const rows = ['Laisse;007;20;;Chien', 'Bol;B;5;;Chat', 'Collier;C-S;10;-2;Chien'];
    const plan = await bring('Nom;Réf;Prix;Qté;Catégorie', ...rows);
    expect(where(plan.warnings)).toEqual(['3 Qté', '4 Qté']);
    expect(await articles('sku', 'stock')).toEqual(['B 0', 'C-S 0', 'C-M 4', '007 5']);
  });

  test('a shared stock is only split when every size is given its own', async () => {
    const sizes = { sizes: ['S', 'M'], sizesPrices: [5, 6], sizesSkus: ['A', 'B'] };
    await addProduct(await api.admin(), sizes);
    expect(await bring('Réf;Stock', 'A;2')).toMatchObject({ changes: [], warnings: [{ row: 2 }] });
    await bring('Réf;Stock', 'A;2', 'B;1');
    expect(await articles('stock')).toEqual(['2', '1']);
  });

  test('categories match loosely, and unknown ones demote no product', async () => {
    const header = 'Nom;Prix;Stock;Catégorie';
    const plan = await bring(
      header,
      'Bol;5;1;CHATS > complement alimentaire',
      'Sac;5;1;Licornes',
      'Os;5;1;Chien, Jouets',
      'Cage;5;1;oiseau',
    );
    expect(where(plan.warnings)).toEqual(['3 Catégorie', '4 Catégorie']);
    expect((await bring(header, 'Cage;5;1;Volières')).warnings).toHaveLength(1);
    expect(await articles('category')).toEqual([
      'Chat,Compléments alimentaires',
      'Oiseaux',
      'Chien',
      'Autre',
    ]);
  });
});

test("a category made only of the shop's names is each of them", async () => {
  const plan = await bring(
    'Nom;Prix;Stock;Catégorie',
    'A;1;1;Croquettes pour chiens',
    'B;1;1;Chien & chat',
    'C;1;1;Herbe à chat',
  );
  expect(plan.changes.map(({ after }) => after.category.toSorted())).toEqual([
    ['Chien', 'Croquettes'],
    ['Chat', 'Chien'],
    ['Autre'],
  ]);
  expect(where(plan.warnings)).toEqual(['4 Catégorie']);
});
