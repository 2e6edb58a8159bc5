import { formatDay } from '#domain/dates.ts';
import { catalogueExportMessages as text } from '#domain/messages/catalogue-export.ts';
import type { Handlers } from '../http/handler.ts';
import { readSettings } from '../settings/store.ts';
import { sheetAnswer } from '../sheets/write.ts';
import type { Shop } from '../shop.ts';
import { catalogueTable } from './catalogue.ts';
import { templateTable } from './template.ts';

export function exportHandlers({
  db,
  now,
}: Shop): Handlers<'exportCatalogue' | 'getCatalogueTemplate'> {
  return {
    async exportCatalogue({ query: { format = 'csv' } }) {
      const { table } = await catalogueTable(db);
      return sheetAnswer(text.fileName(formatDay(now())), format, table);
    },

    async getCatalogueTemplate({ query: { format = 'csv' } }) {
      const { categories } = await readSettings(db);
      return sheetAnswer(text.templateName, format, templateTable(categories));
    },
  };
}
