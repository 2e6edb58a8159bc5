import type { ImportField } from '#domain/import-fields.ts';
import { readingMessages } from '#domain/messages/import-reading.ts';
import { formatMoney, type Millimes } from '#domain/money.ts';
import { MAX_SIZE_LENGTH } from '#domain/product-limits.ts';
import { faultOf, shownText } from '../../sheets/cells.ts';
import type { Cell, Row } from '../../sheets/rows.ts';
import { headerKey } from './headers.ts';
import type { Sheet } from './sheet.ts';
import {
  notNegative,
  readBarcode,
  readIdentifier,
  readMoney,
  readWeight,
  weightUnitOf,
  within,
  type Outcome,
} from './values.ts';

const messages = readingMessages.cell;

const FOREIGN_MONEY = /[€$£]/;
const FOREIGN_HEADER = /[€$£]|\b(?:eur|euros?|usd|gbp)\b/i;
/** `12500` is 12,500 dt to whoever counts in millimes, and what an English spreadsheet makes of it. */
const SUSPECT_PRICE: Millimes = 3_000_000;
/** No pet shop's articles all weigh less in grams, and few weigh more in kilos. */
const HEAVIEST_IN_KILOS = 50;

/** A platform computes its prices to six decimals, and PrestaShop lists them with the shop's currency. */
export function readSignedPrice(sheet: Sheet, cell: Cell, field: ImportField): Outcome<Millimes> {
  const header = sheet.header(field);
  const formatted = cell.kind === 'number' ? shownText(cell) : '';
  const foreign = [header, formatted].find((text) => FOREIGN_HEADER.test(text));
  if (foreign !== undefined && sheet.isFirstMention('currency'))
    sheet.warn(sheet.file.table.headerRow, header, messages.foreignMoney(foreign));
  if (sheet.dialect.platform !== 'prestashop')
    return readMoney(cell, sheet.isPlatform || cell.kind === 'number');
  const text = cell.text.replace(FOREIGN_MONEY, '').trim() || cell.text;
  if (text !== cell.text && sheet.isFirstMention('currency'))
    sheet.warn(sheet.file.table.headerRow, header, messages.foreignMoney(cell.text));
  return readMoney({ ...cell, text }, true);
}

export function readPrice(sheet: Sheet, row: Row, field: ImportField): Millimes | undefined {
  return sheet.read(row, field, (cell) => {
    const read = notNegative(readSignedPrice(sheet, cell, field), cell);
    if ('cause' in read || read.value < SUSPECT_PRICE || !/^\d+0$/.test(cell.text)) return read;
    const meant = formatMoney(read.value / 1000);
    return { ...read, caution: messages.mayBeMillimes(formatMoney(read.value), meant) };
  });
}

/** The options of a WooCommerce row that is no variation only describe it. */
export function readSize(sheet: Sheet, row: Row, isVariation: boolean): string | undefined {
  const options = sheet.columns('size').flatMap((column) => {
    if (sheet.source === 'woocommerce' && !isVariation && /attribut/i.test(column.header))
      return [];
    const read = (cell: Cell): Outcome<string[]> =>
      faultOf(cell) ?? { value: sheet.dialect.options(cell.text) };
    return sheet.readColumn(row, column, read) ?? [];
  });
  if (options.length === 0) return undefined;
  const label = within(MAX_SIZE_LENGTH, options.join(' / '));
  return sheet.accept(row.number, sheet.columns('size')[0]?.header ?? '', label);
}

/** From the first column that has one, as with PrestaShop's EAN and UPC. */
export function readFirstBarcode(sheet: Sheet, row: Row): string | undefined {
  const isOwn = sheet.source === 'animalerie';
  const column = sheet.columns('barcode').find((one) => {
    const text = sheet.cellAt(row, one)?.text;
    return text !== undefined && (isOwn || text !== '0');
  });
  return sheet.readColumn(row, column, isOwn ? readIdentifier : readBarcode);
}

/** In kilos, as PrestaShop writes it, unless the header or the cell says otherwise. */
export function readWeightImpact(sheet: Sheet, row: Row): number | undefined {
  return sheet.read(row, 'weightImpact', (cell) => {
    const unit = weightUnitOf(headerKey(sheet.header('weightImpact'))) ?? 1000;
    const read = readWeight({ ...cell, text: cell.text.replace(/^[-+]/, '') }, unit);
    return 'value' in read && cell.text.startsWith('-') ? { value: 0 - read.value } : read;
  });
}

/** A number's unit is the header's, or else the platform's, or else the one that the numbers suggest. */
export function weightReader(sheet: Sheet): (cell: Cell) => Outcome<number> {
  const header = sheet.header('weight');
  const isInKilos = ['prestashop', 'woocommerce'].includes(sheet.source);
  const known = weightUnitOf(headerKey(header)) ?? (isInKilos ? 1000 : undefined);
  // A platform groups no thousands: `226.796` is half a pound, in grams.
  if (known !== undefined) return (cell) => readWeight(cell, known, sheet.isPlatform);
  const isGrams = sheet.file.head.some((row) => {
    const text = sheet.cell(row, 'weight')?.text ?? '';
    return Number(text.replace(/\s/g, '').replace(',', '.')) > HEAVIEST_IN_KILOS;
  });
  return (cell) => {
    if (/[1-9][\d.,]*$/.test(cell.text.slice(-20)) && sheet.isFirstMention('weight'))
      sheet.warn(sheet.file.table.headerRow, header, messages.weightUnit(isGrams ? 'g' : 'kg'));
    return readWeight(cell, isGrams ? 1 : 1000);
  };
}
