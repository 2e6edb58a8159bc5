import { barcodeKeyOf } from '#domain/catalogue/comparison-keys.ts';
import { importMatchingMessages as text } from '#domain/messages/import-matching.ts';
import type { ShopSettings } from '#domain/settings/settings.ts';
import { formatRate } from '#domain/shared/money.ts';
import { wordsOf } from '#domain/shared/text.ts';
import type { Breathe } from '#server/platform/pace.ts';
import type { Listing } from '../listed.ts';
import { warning } from '../warning.ts';
import type { Merged } from './merge.ts';
import { shownNameOf, type Target } from './model.ts';
import type { RowReport } from './row-report.ts';

const SAYS_TAX_INCLUDED = /\b(?:ttc|t t c|incl|included|incluses?|comprises?)\b/;
const SAYS_TAX_EXCLUDED = /\b(?:ht|h t|htva|excl|excluded|hors)\b/;

/** Prices are taken as they are, so the owner is told when their column expects the other setting. */
export function taxNotes({ headers }: Listing, settings: ShopSettings): string[] {
  const header = headers.price ?? '';
  const words = wordsOf(header).join(' ');
  const isIncluded = SAYS_TAX_INCLUDED.test(words);
  if (settings.taxRate === 0 || isIncluded === SAYS_TAX_EXCLUDED.test(words)) return [];
  if (isIncluded === settings.pricesIncludeTax) return [];
  return [
    isIncluded
      ? text.notes.taxAdded(header, formatRate(settings.taxRate))
      : text.notes.taxIncluded(header),
  ];
}

/** Finds the rows that give an article a barcode that another will also have. */
export class SharedBarcodes {
  readonly #holders = new Map<string, string>();
  readonly #given: { row: number; barcode: string; name: string }[] = [];

  /** A product that stays as it is. */
  addKept(target: Target): void {
    for (const { size, barcode } of target.slots)
      if (size && barcode !== '') this.#holders.set(barcode, shownNameOf(target));
  }

  add({ draft, after: { sizes, name } }: Merged): void {
    sizes.forEach(({ barcode }, at) => {
      const slot = draft.slots[at];
      if (!slot || barcode === '') return;
      const isNew = !slot.size || slot.barcode !== barcodeKeyOf(barcode);
      if (slot.line && isNew) this.#given.push({ row: slot.line.article.row, barcode, name });
      else this.#holders.set(slot.barcode, name);
    });
  }

  async warn(report: RowReport, breathe: Breathe): Promise<void> {
    for (const { row, barcode, name } of this.#given) {
      const key = barcodeKeyOf(barcode);
      const holder = this.#holders.get(key);
      if (holder === undefined) this.#holders.set(key, name);
      else
        report.warn(row, {
          field: 'barcode',
          ...warning(text.warnings, 'sharedBarcode', barcode, holder),
        });
      await breathe();
    }
  }
}
