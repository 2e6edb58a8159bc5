import { readingMessages } from '#domain/messages/import-reading.ts';
import { fold } from '#domain/shared/text.ts';
import type { Cell, Row } from '#server/platform/sheets/rows.ts';
import type { Sheet } from './sheet.ts';
import { readFlag, type Outcome } from './values.ts';

const AWAITS_REVIEW = '2';
/** Shoppers can find it, in the catalogue, by a search or both. */
const SHOWN = /^(?:both|partout|public|catalog(?:ue)?|search|recherche|boutique|shop)\b/;
const NOT_SHOWN = /^(?:none|nowhere|nulle part|aucune?|not visible|unavailable)\b/;

function readVisibility(cell: Cell): Outcome<boolean> {
  const text = fold(cell.text);
  if (NOT_SHOWN.test(text)) return { value: false };
  if (SHOWN.test(text)) return { value: true };
  const flag = readFlag(cell);
  return 'value' in flag
    ? flag
    : { cause: readingMessages.cell.notAVisibility(cell.text.slice(0, 40)) };
}

/** Every column must agree to a sale. Being visible, or not archived, puts no draft on sale. */
export function readActive(sheet: Sheet, row: Row): boolean | undefined {
  const flags = sheet.readAll(row, 'active', (cell) =>
    sheet.source === 'woocommerce' && cell.text === AWAITS_REVIEW
      ? { value: false }
      : readFlag(cell),
  );
  const isHidden =
    sheet.read(row, 'visibility', readVisibility) === false ||
    sheet.readAll(row, 'hidden', readFlag).includes(true);
  if (isHidden) return false;
  return flags.length > 0 ? flags.every(Boolean) : undefined;
}
