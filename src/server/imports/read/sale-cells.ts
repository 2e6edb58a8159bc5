import type { ImportField } from '#domain/import-fields.ts';
import { readingMessages } from '#domain/messages/import-reading.ts';
import type { Millimes } from '#domain/money.ts';
import { MAX_PROMOTION } from '#domain/product-limits.ts';
import { parseDecimal } from '#domain/typed-numbers.ts';
import { excerptOf, faultOf } from '../../sheets/cells.ts';
import type { Cell, Row } from '../../sheets/rows.ts';
import type { ListedArticle, Sale } from '../listed.ts';
import { readPrice, readSignedPrice } from './article-cells.ts';
import type { PromoColumn } from './promo-column.ts';
import { isSaleRunning } from './sale-dates.ts';
import type { Sheet } from './sheet.ts';
import { flagOf, notNegative, type Outcome } from './values.ts';

const messages = readingMessages.sale;

/** Where a row fills several, the first wins. */
export const SALE_FIELDS = ['salePrice', 'sale', 'saleAmount', 'salePercent'] as const;

const MINUS = /^[-−–]\s?/;
const IN_DINARS = /dt|tnd|dinar|د/i;
/** What a rounded sale price may differ by from its percent, as a share of the price. */
const HALF_A_PERCENT = 0.005;

function readPercent(cell: Cell): Outcome<Sale> {
  const text = excerptOf(cell);
  const percent = parseDecimal(text.replace(MINUS, '').replace(/^%|%$/, ''), 0, MAX_PROMOTION);
  if (percent === undefined) return faultOf(cell) ?? { cause: messages.notAPercent(text) };
  if (percent === 0) return { value: 'none' };
  if (percent >= 1 || text.includes('%')) return { value: { percent } };
  const meant = Number((percent * 100).toPrecision(12));
  return {
    value: { percent: meant },
    caution: messages.fraction(text, meant.toLocaleString('fr')),
  };
}

/** A cell's own sign, `%` or `DT`, counts before its column's field. */
function readSaleCell(sheet: Sheet, cell: Cell, field: ImportField): Outcome<Sale> {
  const { text } = cell;
  if (!/\d/.test(text) && flagOf(text) === false) return { value: 'none' };
  const isPercent = field === 'salePercent' || (field === 'sale' && MINUS.test(text));
  const isInDinars =
    IN_DINARS.test(text) || (field === 'sale' && IN_DINARS.test(sheet.header(field)));
  if (text.includes('%') || (isPercent && !isInDinars)) return readPercent(cell);
  const read = readSignedPrice(sheet, cell, field);
  if ('cause' in read)
    return field === 'sale'
      ? (faultOf(cell) ?? { cause: messages.notASale(excerptOf(cell)) })
      : read;
  if (read.value === 0) return { value: 'none' };
  if (isPercent || field === 'saleAmount') return { ...read, value: { off: Math.abs(read.value) } };
  const price = notNegative(read, cell);
  return 'cause' in price ? price : { ...price, value: { price: price.value } };
}

function loweredPrice(price: Millimes, sale: Exclude<Sale, 'none'>): Millimes {
  if ('price' in sale) return sale.price;
  return 'off' in sale ? price - sale.off : (price * (100 - sale.percent)) / 100;
}

function readLowering(
  sheet: Sheet,
  row: Row,
  price: Millimes | undefined,
): [ImportField, Sale] | undefined {
  let first: [ImportField, Exclude<Sale, 'none'>] | undefined;
  for (const field of SALE_FIELDS) {
    const sale = sheet.read(row, field, (cell) => readSaleCell(sheet, cell, field));
    if (sale === undefined || sale === 'none') continue;
    if (!first) first = [field, sale];
    else if (
      !price ||
      Math.abs(loweredPrice(price, sale) - loweredPrice(price, first[1])) > price * HALF_A_PERCENT
    )
      sheet.warn(row.number, sheet.header(field), messages.overruled(sheet.header(first[0])));
  }
  return first;
}

/** Sets an article's regular price and its sale. */
export function readPricing(
  sheet: Sheet,
  row: Row,
  article: ListedArticle,
  { today, promos }: { today: string; promos: PromoColumn },
): void {
  const price = readPrice(sheet, row, 'price');
  const formerPrice = readPrice(sheet, row, 'formerPrice') ?? 0;
  if (formerPrice > 0 && !sheet.cell(row, 'price'))
    sheet.refuse(row.number, sheet.header('formerPrice'), messages.formerPriceAlone);
  if (price !== undefined) article.price = price;
  if (!sheet.has('formerPrice') && !SALE_FIELDS.some((field) => sheet.has(field))) return;

  const lowering = readLowering(sheet, row, price);
  // A struck price already tells the sale: any other column only restates it.
  if (price && formerPrice > price) {
    if (lowering?.[0] === 'salePrice')
      sheet.warn(
        row.number,
        sheet.header('salePrice'),
        messages.overruled(sheet.header('formerPrice')),
      );
    article.price = formerPrice;
    article.sale = isSaleRunning(sheet, row, today) ? { price } : 'none';
    return;
  }
  article.sale = lowering && isSaleRunning(sheet, row, today) ? lowering[1] : 'none';
  const promo = lowering?.[0] === 'sale' ? sheet.cell(row, 'sale') : undefined;
  if (!promo) return;
  const header = sheet.header('sale');
  const isInDinars = IN_DINARS.test(promo.text) || IN_DINARS.test(header);
  promos.add(article, promo.text, isInDinars);
  const { sale } = article;
  if (isInDinars && sale !== 'none' && 'price' in sale && sale.price * 2 < (price ?? 0))
    sheet.warn(row.number, header, messages.takenAsPaid(promo.text));
}
