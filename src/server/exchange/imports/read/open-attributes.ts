import { platformMessages as messages } from '#domain/messages/import-platforms.ts';
import { excerptOf } from '#server/platform/sheets/cells.ts';
import type { Row } from '#server/platform/sheets/rows.ts';
import { warning } from '../warning.ts';
import { headerKey, keys } from './headers.ts';
import type { Sheet } from './sheet.ts';

const ATTRIBUTE_NAME = keys('attribute \\d+ name', 'nom attribut \\d+');

const rankOf = (header: string): string | undefined => /\d+/.exec(header)?.[0];

/**
 * WooCommerce lets a variation name an attribute and leave its value to the shopper. The shop has no
 * such choice, and one SKU and one stock cannot become several sizes, so the owner is warned.
 */
export function openAttributeCheck(sheet: Sheet): (variation: Row) => void {
  const names = sheet.file.columns.filter(({ header }) => ATTRIBUTE_NAME.test(headerKey(header)));
  const attributes = sheet.columns('size').flatMap((value) => {
    const name = names.find(({ header }) => rankOf(header) === rankOf(value.header));
    return name ? { name, value } : [];
  });
  return (row) => {
    for (const { name, value } of attributes) {
      const named = sheet.cellAt(row, name);
      if (named && !row.cells.has(value.index))
        sheet.warn(row.number, value.header, warning(messages, 'anyValue', excerptOf(named)));
    }
  };
}
