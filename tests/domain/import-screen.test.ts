import { describe, expect, test } from 'vitest';
import { importLocation, readImportAddress } from '#domain/exchange/import-address.ts';
import { faultOfColumn, mappingFrom, withField } from '#domain/exchange/import-columns.ts';
import { checkMapping } from '#domain/exchange/import-fields.ts';
import { MAX_IMPORT_FILE_BYTES, sortFiles } from '#domain/exchange/import-files.ts';
import { MAX_UPLOAD_BYTES } from '#domain/shared/pictures.ts';

const file = (name, size = 10) => ({ name, size });
const mapped = (...fields) => mappingFrom(fields.map((field, index) => ({ index, field })));

describe('files chosen together', () => {
  test('the sheet is told from its pictures, and clutter is passed over', () => {
    const names = ['A.JPG', '.DS_Store', 'Tarif.XLSX', '~$Tarif.xlsx', 'photos.zip', 'Thumbs.db'];
    expect(sortFiles(names.map((name) => file(name)))).toEqual({
      sheet: file('Tarif.XLSX'),
      pictures: [file('A.JPG'), file('photos.zip')],
      setAside: [],
    });
  });

  test.each([
    ['tarif.csv', MAX_IMPORT_FILE_BYTES, /tarif\.csv.*50 Mo/],
    ['photos.zip', MAX_IMPORT_FILE_BYTES, /photos\.zip.*plusieurs ZIP/],
    ['a.png', MAX_UPLOAD_BYTES, /a\.png.*20 Mo/],
  ])('%s is sent up to its limit, and no further', (name, limit, cause) => {
    expect(sortFiles([file(name, limit)]).setAside).toEqual([]);
    expect(sortFiles([file(name, limit + 1)])).toEqual({
      pictures: [],
      setAside: [expect.stringMatching(cause)],
    });
  });

  test('a PDF beside the sheet does not hold it back', () => {
    expect(sortFiles([file('Facture.PDF'), file('tarif.csv')])).toEqual({
      sheet: file('tarif.csv'),
      pictures: [],
      setAside: [expect.stringMatching(/Facture\.PDF.*au format Excel/)],
    });
  });

  test('of two sheets neither is picked, and a folder is named', () => {
    expect(sortFiles([file('a.csv'), file('Photos'), file('b.csv'), file('c.png')])).toEqual({
      pictures: [file('c.png')],
      setAside: [/a\.csv.*un seul/, /b\.csv.*un seul/, /Photos.*dossier/].map((cause) =>
        expect.stringMatching(cause),
      ),
    });
  });
});

describe('columns', () => {
  test("a choice replaces its column's field, in the file's order", () => {
    const mapping = mapped('name', undefined, 'stock');
    expect(withField(mapping, { index: 1, field: 'price' })).toEqual(
      mapped('name', 'price', 'stock'),
    );
    expect(withField(mapping, { index: 0, field: 'sku' })).toEqual(mapped('sku', '', 'stock'));
    expect(withField(mapping, { index: 2, field: '' })).toEqual(mapped('name'));
  });

  test.each([
    [
      ['name', 'price', 'stock', 'price'],
      [1, 3],
    ],
    [['name', 'formerPrice'], [1]],
    [['name', 'formerPrice', 'price'], []],
    [['name', 'size', 'size'], []],
  ])('in %j, the fault is shown at columns %j', (fields, faulty) => {
    const mapping = mapped(...fields);
    expect(fields.map((_, index) => faultOfColumn(mapping, index))).toEqual(
      fields.map((_, index) => (faulty.includes(index) ? checkMapping(mapping) : undefined)),
    );
  });
});

test('an address reads back, and nonsense in it is ignored', () => {
  const address = { id: 'a&b', tab: 'warning', group: 2, page: 5000 };
  expect(readImportAddress(importLocation(address))).toEqual(address);
  expect(importLocation({ page: 1 })).toBe('/admin/product/import');
  expect(readImportAddress('?id=&tab=autre&group=0&page=-2')).toEqual({ page: 1 });
});
