import { createWriteStream, existsSync } from 'node:fs';
import { extname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { catalogueExportMessages as messages } from '#domain/messages/catalogue-export.ts';
import { writeAside } from '../backup/drafts.ts';
import { catalogueTable } from '../exports/catalogue.ts';
import { writeSheet, type SheetFormat } from '../sheets/write.ts';
import { checkDestination, explainCopyFault, isBlank, noShopIn } from './destination.ts';
import { Mistake } from './mistake.ts';
import type { Options } from './options.ts';
import { dataDirOf, withShopData } from './shop-data.ts';

function formatOf(file: string): SheetFormat {
  const format = extname(file).slice(1).toLowerCase();
  if (format !== 'csv' && format !== 'xlsx') throw new Mistake(messages.wrongExtension(file));
  return format;
}

export async function exportCatalogue(options: Options, file: string): Promise<void> {
  const format = formatOf(file);
  const dataDir = dataDirOf(options);
  const path = await checkDestination(file, dataDir);

  await withShopData(options, async ({ db }) => {
    // A mistyped folder must not put an empty sheet in the place of a full one.
    if (existsSync(path) && (await isBlank(db))) throw noShopIn(dataDir);
    const { table, products } = await catalogueTable(db);
    await writeAside(path, async (draft) => {
      await pipeline(await writeSheet(format, table), createWriteStream(draft));
    }).catch((error: unknown) => {
      throw explainCopyFault(error, file, dataDir);
    });
    console.log(messages.written(products, file));
  });
}
