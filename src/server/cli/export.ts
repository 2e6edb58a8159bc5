import { existsSync } from 'node:fs';
import { catalogueExportMessages as messages } from '#domain/messages/catalogue-export.ts';
import { catalogueTable } from '#server/exchange/exports/catalogue.ts';
import { Mistake } from '#server/platform/mistake.ts';
import { checkDestination, explainCopyFault, holdsNoShop, noShopIn } from './destination.ts';
import type { Options } from './options.ts';
import { formatOf, saveSheet } from './sheet-file.ts';
import { dataDirOf, withShopData } from './shop-data.ts';

export async function exportCatalogue(options: Options, file: string): Promise<void> {
  const format = formatOf(file);
  if (!format) throw new Mistake(messages.wrongExtension(file));
  const dataDir = dataDirOf(options);
  const path = await checkDestination(file, dataDir);

  await withShopData(options, async ({ db }) => {
    // A mistyped folder must not put an empty sheet in the place of a full one.
    if (existsSync(path) && (await holdsNoShop(db))) throw noShopIn(dataDir);
    const { table, products } = await catalogueTable(db);
    await saveSheet(path, format, table).catch((error: unknown) => {
      throw explainCopyFault(error, file, dataDir);
    });
    console.log(messages.written(products, file));
  });
}
