import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { backupMessages as messages } from '#domain/messages/backup.ts';
import { removeAbandonedDrafts } from '#server/platform/backup-files/folder.ts';
import { DATABASE_FILE } from '#server/platform/db/open.ts';
import { writeBackup } from '../backup/write.ts';
import { checkDestination, explainCopyFault, holdsNoShop, noShopIn } from './destination.ts';
import { fromEnvironment, type Options } from './options.ts';
import { dataDirOf, withShopData } from './shop-data.ts';

/** A mistyped folder must not put an empty shop in the place of last night's backup. */
export async function backup(options: Options, file: string): Promise<void> {
  const dataDir = dataDirOf(options);
  const isEmbedded = fromEnvironment('DATABASE_URL') === undefined;
  if (isEmbedded && !existsSync(join(dataDir, DATABASE_FILE))) throw noShopIn(dataDir);
  const path = await checkDestination(file, dataDir);
  await removeAbandonedDrafts(dataDir);

  await withShopData(options, async ({ db }) => {
    if (await holdsNoShop(db)) throw noShopIn(dataDir);
    await writeBackup(db, path).catch((error: unknown) => {
      throw explainCopyFault(error, file, dataDir);
    });
  });
  console.log(messages.written(file));
}
