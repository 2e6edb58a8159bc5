// Files that went through a spreadsheet before they came to the shop.
import { buffer } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { openCatalogue } from '#server/exchange/imports/read/open.ts';
import { refusedRowsOf } from '#server/exchange/imports/refused.ts';
import { protectText } from '#server/platform/sheets/csv-text.ts';
import { writeSheet } from '#server/platform/sheets/write.ts';
import { listingOf } from '#tests/support/listings.ts';
import { rowsXml, textXml, workbookOf } from '#tests/support/workbooks.ts';

const workbook = (lines) => workbookOf([{ name: 'Tarif', rows: rowsXml(lines, '|') }]);

describe('a CSV file opened at the wrong separator', () => {
  const CLEAN = ['Réf;Nom;Prix;Description', '007;Os, petit;2,5;"Dur; sec', 'et bon"', 'B;Bol;3;'];

  test.each([
    [
      'quoted',
      ['"Réf;Nom;Prix;Description"', '"007;Os, petit;2,5;""Dur; sec\net bon"""', '"B;Bol;3;"'],
    ],
    [
      'quoted, before empty cells',
      [
        '"Réf,Nom,Prix,Description",,',
        '"007,""Os, petit"",2.5,""Dur; sec",,',
        '"et bon""",,',
        '"B,Bol,3,",,',
      ],
    ],
    [
      'cut at their semicolons',
      [
        'Réf,Nom,Prix,Description;',
        '"007,""Os, petit"",2.5,""Dur"; sec',
        '"et bon""";',
        'B,Bol,3,;',
      ],
    ],
    [
      'cut at their commas',
      [
        'Réf;Nom;Prix;Description,,',
        '007;Os, petit;2,"5;""Dur; sec"',
        '"et bon""",,',
        'B;Bol;3;,,',
      ],
    ],
    [
      'in a workbook',
      workbook(['Réf;Nom;Prix;Description', '007;Os| petit;2|5;"Dur; sec', 'et bon"', 'B;Bol;3;']),
    ],
  ])('reads as the clean one, with its lines %s', async (_, saved) => {
    const { products, errors, notes } = await listingOf(await saved);
    expect(products).toEqual((await listingOf(CLEAN)).products);
    expect([errors, notes]).toEqual([[], [expect.stringContaining('rétablies')]]);
  });

  test('is known by its rows, when its header needed no quotes', async () => {
    const { products } = await listingOf(['Réf,Nom,Prix', 'A,Bol,3', '"B,""Os, petit"",2"']);
    expect(products.map(({ name }) => name)).toEqual(['Bol', 'Os, petit']);
  });

  test('is known in a workbook whose header was cut too', async () => {
    const { products } = await listingOf(await workbook(['Nom,Prix,Notes (a|b)', 'Os,2,']));
    expect(products).toMatchObject([{ name: 'Os', articles: [{ price: 2000 }] }]);
  });

  test('is known by a header of any length', async () => {
    const { products } = await listingOf([
      `"Nom,Prix${',Divers'.repeat(40)}"`,
      `"Os,2${','.repeat(40)}"`,
    ]);
    expect(products).toMatchObject([{ name: 'Os', articles: [{ price: 2000 }] }]);
  });

  test.each([
    ['a first field lost its quotes', ['"Nom,Prix"', '"Os, petit,2"']],
    ['a quote is left open', ['"Nom,Prix"', '"Os,""2"']],
    ['3,050 may have become 3,50', ['Nom;Prix,', 'Os;3,50', 'Bol;2,']],
    ['a workbook holds such decimals', workbook(['Nom;Prix', 'Os;3|50'])],
  ])('is refused when %s', async (_, saved) => {
    await expect(listingOf(await saved)).rejects.toThrow('une seule cellule');
  });
});

test('accents that are apart from their letters join them', async () => {
  const { products } = await listingOf('Désignation;Prix\nPâtée;2'.normalize('NFD'));
  expect(products).toMatchObject([{ name: 'Pâtée' }]);
});

describe('our CSV file', () => {
  test.each(['1/2', '10-12', '2024-01', 'MAR-10', '1-sept', '12:30'])(
    'keeps %s from being a date',
    (text) => {
      expect(protectText(text)).toBe(`="${text}"`);
    },
  );

  test.each(['4512.10', '1,50'])('keeps %s from being a number', (text) => {
    expect(protectText(text)).toBe(`="${text}"`);
  });

  test('loses its marks once saved as a workbook', async () => {
    const { products } = await listingOf(
      await workbook(['Nom|Prix|Description', "'+Vit|2|'- Sain"]),
    );
    expect(products).toMatchObject([{ name: '+Vit', description: '- Sain' }]);
  });
});

describe("a number's format", () => {
  const formats = [
    '"REF-"000',
    'General" kg"',
    '#,##0.00\\ [$€-40C];\\-#,##0.00',
    '0.000\\ "DT"_-',
  ];
  const number = (value, style) => `<c s="${style}"><v>${value}</v></c>`;
  const sheet = (price) => {
    const cells = number(7, 1) + textXml('Foin') + number(1.5, 2) + price + number(5, 4);
    const rows = `${rowsXml(['Réf;Nom;Taille;Prix;Remise'])}<row>${cells}</row>`;
    return workbookOf([{ name: 'Tarif', rows }], { formats });
  };
  const ARTICLE = { row: 2, sku: 'REF-007', size: '1,5 kg', price: 20_000, sale: { off: 5000 } };

  test('gives it its prefix or its unit, and tells of another currency', async () => {
    const { articles, questions } = await listingOf(await sheet(number(20, 3)));
    expect(articles).toEqual([ARTICLE]);
    expect(questions).toMatchObject([{ topic: 'rate', column: 'Prix' }]);
  });

  test('follows it into the sheet of refused rows', async () => {
    const file = await openCatalogue(await sheet(number(20, 4)));
    const reading = { mapping: file.guessed, parentRows: new Map() };
    const { headers, rows } = refusedRowsOf(file, [{ row: 2, column: '', message: 'A' }], reading);
    const columns = headers.map((header) => ({ header }));
    const refused = await buffer(await writeSheet('csv', { name: 'Refus', columns, rows }));
    expect((await listingOf(refused)).articles).toEqual([ARTICLE]);
  });
});
