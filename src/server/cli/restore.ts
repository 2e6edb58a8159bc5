import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { backupMessages as messages } from '#domain/messages/backup.ts';
import { cliMessages } from '#domain/messages/cli.ts';
import { findBackupFault } from '../backup/check.ts';
import { replaceEmbedded } from '../backup/replace-embedded.ts';
import { replacePostgres } from '../backup/replace-postgres.ts';
import { restoreBackup, RestoreRefused, type Replace } from '../backup/restore.ts';
import { DATABASE_FILE } from '../db/open.ts';
import { isUnwritable } from './disk-faults.ts';
import { codeOf, Mistake } from './mistake.ts';
import { fromEnvironment, type Options } from './options.ts';
import { dataDirOf, withShopData } from './shop-data.ts';

async function checkBackup(file: string): Promise<void> {
  try {
    if (!(await stat(file)).isFile()) throw new Mistake(messages.notAFile(file));
    const fault = await findBackupFault(file);
    if (fault) throw new Mistake(messages.faults[fault](file));
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(codeOf(error))) throw new Mistake(messages.missing(file));
    throw codeOf(error) === 'EACCES' ? new Mistake(messages.forbidden(file)) : error;
  }
}

export async function restore(options: Options, file: string): Promise<void> {
  await checkBackup(file);
  const dataDir = dataDirOf(options);
  const force = options.has('force');

  const restoreWith = async (replace: Replace): Promise<void> => {
    const kept = await restoreBackup(file, { dataDir, force }, replace).catch((error: unknown) => {
      if (error instanceof RestoreRefused) throw new Mistake(messages.refusals[error.reason]);
      throw isUnwritable(error) ? new Mistake(cliMessages.dataUnwritable(dataDir)) : error;
    });
    console.log(messages.restored(file));
    if (kept !== undefined) console.log(messages.keptAside(kept));
  };

  if (fromEnvironment('DATABASE_URL')) {
    await withShopData(options, ({ db }) => restoreWith((next) => replacePostgres(db, next)));
  } else {
    await restoreWith((next) => replaceEmbedded(join(dataDir, DATABASE_FILE), next));
  }
}
