import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { backupMessages as messages } from '#domain/messages/backup.ts';
import { cliMessages } from '#domain/messages/cli.ts';
import { DATABASE_FILE } from '#server/platform/db/open.ts';
import { codeOf, Mistake } from '#server/platform/mistake.ts';
import { findBackupFault } from '../backup/check.ts';
import { replaceEmbedded } from '../backup/replace-embedded.ts';
import { replacePostgres } from '../backup/replace-postgres.ts';
import { restoreBackup, RestoreRefused, type Replace } from '../backup/restore.ts';
import { isUnwritable } from './disk-faults.ts';
import { describeNumbers, readToldNumbers } from './last-numbers.ts';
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
  const told = readToldNumbers(options);
  await checkBackup(file);
  const dataDir = dataDirOf(options);
  const request = { dataDir, force: options.has('force'), told };

  const restoreWith = async (replace: Replace): Promise<void> => {
    const restored = await restoreBackup(file, request, replace).catch((error: unknown) => {
      if (error instanceof RestoreRefused) throw new Mistake(messages.refusals[error.reason]);
      throw isUnwritable(error) ? new Mistake(cliMessages.dataUnwritable(dataDir)) : error;
    });
    console.log(messages.restored(file));
    if (restored.kept !== undefined) console.log(messages.keptAside(restored.kept));
    for (const line of describeNumbers(restored)) console.log(line);
    if (!restored.isInformed) console.log(messages.accountsAsSaved);
    if (!restored.hasAdmin) console.log(messages.noAdmin);
  };

  if (fromEnvironment('DATABASE_URL')) {
    await withShopData(options, ({ db }) => restoreWith((next) => replacePostgres(db, next)));
  } else {
    await restoreWith((next) => replaceEmbedded(join(dataDir, DATABASE_FILE), next));
  }
}
