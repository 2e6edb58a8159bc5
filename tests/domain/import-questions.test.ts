// Figures that could be read two ways are put to the owner, or refused.
import { describe, expect, test } from 'vitest';
import { openCatalogue } from '#server/exchange/imports/read/open.ts';
import { refusedRowsOf } from '#server/exchange/imports/refused.ts';
import { listingOf, remarks } from '#tests/support/listings.ts';
import { textXml, workbookOf } from '#tests/support/workbooks.ts';

const sheet = (header, rows) => [`Nom;${header}`, ...rows.map((row, at) => `P${at};${row}`)];
const answered = (file, answers) => listingOf(file, undefined, answers);
const valuesOf = ({ articles }, key) => articles.map((article) => article[key]);
const asked = async (file) =>
  (await listingOf(file)).questions.map(({ topic, row, column }) => [topic, row, column]);

describe('another currency', () => {
  test.each([
    ['Prix (€)', '10', 1],
    ['Prix en euros', '10', 1],
    ['Price USD', '10', 1],
    ['Prix TTC (MAD)', '10', 1],
    ['Prix', '10,00 €', 2],
    ['Prix', 'US$10', 2],
    ['Prix', '10EUR', 2],
    ['Prix;Devise', '10;SEK', 2],
  ])('under %s, %s waits for a rate', async (header, cells, row) => {
    const file = sheet(header, [cells]);
    expect(await asked(file)).toEqual([['rate', row, header.split(';')[0]]]);
    expect(valuesOf(await answered(file, { rate: '3,3755' }), 'price')).toEqual([33_755]);
    expect(valuesOf(await answered(file, { rate: 1 }), 'price')).toEqual([10_000]);
  });

  test.each([
    ['0.00\\ "€"', true],
    ['[$$-409]0.00', true],
    ['0.00\\ [$CHF]', true],
    ['0.000\\ "DT"', false],
  ])('the format %s', async (format, isForeign) => {
    const rows = `<row>${textXml('Nom')}${textXml('Prix')}</row><row>${textXml('Os')}<c s="1"><v>10</v></c></row>`;
    const formats = [format.replaceAll('"', '&quot;')];
    const bytes = await workbookOf([{ name: 'Tarif', rows }], { formats });
    expect(await asked(bytes)).toEqual(isForeign ? [['rate', 2, 'Prix']] : []);
    expect(valuesOf(await answered(bytes, { rate: 3 }), 'price')).toEqual([
      isForeign ? 30_000 : 10_000,
    ]);

    const reading = { mapping: [], parentRows: new Map() };
    const errors = [{ row: 2, column: '', message: '' }];
    const refused = refusedRowsOf(await openCatalogue(bytes), errors, reading);
    const [, price] = (await refused.rows.next()).value;
    expect(await asked(sheet('Prix', [price]))).toHaveLength(isForeign ? 1 : 0);
  });

  test('the rate converts every amount, but no percent and nothing in dinars', async () => {
    const file = sheet('Prix (€);Prix promo;Remise', ['10;8;', '10;;15', '10;;2 €', '10 DT;;']);
    const listing = await answered(file, { rate: 3 });
    expect(valuesOf(listing, 'price')).toEqual([30_000, 30_000, 30_000, 10_000]);
    expect(valuesOf(listing, 'sale')).toEqual([
      { price: 24_000 },
      { percent: 15 },
      { off: 6000 },
      'none',
    ]);
  });

  test.each([
    ['Prix', ['10', '12 €'], 'est en €'],
    ['Prix (€)', ['10', '$12'], 'est en $'],
    ['Prix;Devise', ['10;TND', '12;EUR'], 'est en €'],
    ['Prix ($)', ['10', '1,299'], 'des milliers'],
  ])('under %s, %j refuses the second', async (header, rows, cause) => {
    const { errors } = await answered(sheet(header, rows), { rate: 3 });
    expect(errors).toEqual(remarks([3, header.split(';')[0], cause]));
  });

  test.each([
    [['Tarif 2026, prix en euros', 'Nom;Prix', 'Os;10'], 1],
    [['Devise :;USD', '', 'Nom;Prix', 'Os;10'], 1],
    [['Nom;Prix', ';€', 'Os;10'], 1],
    [['Euro Pet, tarif 2026', 'Nom;Prix', 'Os;10'], 0],
    [['Achats en euros', 'Nom;Prix (DT)', 'Os;10'], 0],
  ])('around the header, %j raises %i question', async (file, count) => {
    expect(await asked(file)).toHaveLength(count);
  });

  test('a price in dinars beside it is the one read', async () => {
    const listing = await listingOf(sheet('Prix TTC (€);Prix (DT)', ['10;34']));
    expect([valuesOf(listing, 'price'), listing.questions]).toEqual([[34_000], []]);
  });
});

test.each([
  ['Promo', ['25;20'], 2, 'percent', [{ percent: 20 }]],
  ['Promo', ['25;20'], 2, 'price', [{ price: 20_000 }]],
  ['Promo', ['25;20'], 2, 'amount', [{ off: 20_000 }]],
  ['Promo', ['45;39'], 2, 'price', [{ price: 39_000 }]],
  ['Promo', ['20;25', '45;39'], 3, 'percent', [{ percent: 25 }, { percent: 39 }]],
  [
    'Promo',
    ['45;10 %', '150;120', '25;20'],
    4,
    'percent',
    [{ percent: 10 }, { price: 120_000 }, { percent: 20 }],
  ],
  ['Promo', ['80;39'], 2, 'price', [{ price: 39_000 }]],
  ['Promo', ['45;5', '30;2,5'], 2, 'amount', [{ off: 5000 }, { off: 2500 }]],
  ['Promo', ['15;12,500', '30;50'], 3, 'percent', [{ price: 12_500 }, { percent: 50 }]],
  ['Promo', ['45;0,15'], 2, 'fraction', [{ percent: 15 }]],
  ['Promo (DT)', ['45;15', '50;40'], 2, 'amount', [{ off: 15_000 }, { off: 40_000 }]],
  ['Remise %', ['45;0,15'], 2, 'fraction', [{ percent: 15 }]],
  ['Remise %', ['45;0,5'], 2, 'percent', [{ percent: 0.5 }]],
  ['Remise', ['45;5,000'], 2, 'amount', [{ off: 5000 }]],
])('%s of %j is asked about at row %i, and read as %s', async (header, rows, row, promo, sales) => {
  const file = sheet(`Prix;${header}`, rows);
  expect(await asked(file)).toEqual([['promo', row, header]]);
  const listing = await answered(file, { promo });
  expect([valuesOf(listing, 'sale'), listing.errors, listing.warnings]).toEqual([sales, [], []]);
});

test('two discounts that disagree, or two shared stocks, refuse their row', async () => {
  const sales = await listingOf(sheet('Prix;Prix promo;Remise %', ['40;30;25', '40;30;10']));
  expect(sales.errors).toEqual(remarks([3, 'Remise %', 'Videz']));
  const stocks = await listingOf(['Nom;Taille;Stock commun', 'A;S;4', 'A;M;4', 'A;L;5']);
  expect(stocks.errors).toEqual(remarks([4, 'Stock commun', 'ligne 2']));
});

test('prices that may be in millimes are asked about, unless their header tells', async () => {
  const rows = ['12500', '850', '4,500', '45'];
  const file = sheet('Prix', rows);
  expect(await asked(file)).toEqual([['prices', 2, 'Prix']]);
  expect(valuesOf(await answered(file, { prices: 'dinars' }), 'price')).toEqual([
    12_500_000, 850_000, 4500, 45_000,
  ]);
  const inMillimes = await answered(file, { prices: 'millimes' });
  expect(valuesOf(inMillimes, 'price')).toEqual([12_500, 850, 4500]);
  expect(inMillimes.errors).toEqual(remarks([5, 'Prix', '45 DT']));
  const titled = await listingOf(sheet('Prix (millimes)', rows));
  expect([valuesOf(titled, 'price'), titled.questions]).toEqual([[12_500, 850, 4500], []]);
  expect(await asked(sheet('Prix', ['1250', '4500,000', '4500 DT']))).toEqual([]);
});

test.each([
  [['12,000', '3,000', '-1,000'], 'decimals', [12, 3, -1]],
  [['2,000', '3,000'], 'thousands', [2000, 3000]],
  [['7', '1,200', '2,350'], 'thousands', [7, 1200, 2350]],
  [['0.000', '12.000'], undefined, [0, 12]],
  [['7', '12,000'], undefined, [7]],
  [['0,000', '1,500'], undefined, [0]],
  [['1200', '7', '1,250'], undefined, [1200, 7]],
])(
  'the stocks %j, with the answer %s, are %j, and the others refused',
  async (texts, stocks, counts) => {
    const listing = await answered(sheet('Stock', texts), { stocks });
    expect(listing.questions.map(({ topic }) => topic)).toEqual(stocks ? ['stocks'] : []);
    expect([valuesOf(listing, 'stock'), listing.warnings]).toEqual([counts, []]);
    expect(listing.errors).toHaveLength(texts.length - counts.length);
  },
);
