import { createReadStream } from 'node:fs';
import { realpath, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { importCommandMessages as messages } from '#domain/messages/import-command.ts';
import { sheetMessages } from '#domain/messages/sheets.ts';
import { CATALOGUE_LIMITS } from '#server/exchange/imports/read/open.ts';
import { refusedTable, type RefusedRows } from '#server/exchange/imports/refused.ts';
import { withDraft } from '#server/platform/backup-files/drafts.ts';
import { codeOf, Mistake } from '#server/platform/mistake.ts';
import { checkDestination, explainCopyFault } from './destination.ts';
import { formatOf, saveSheet } from './sheet-file.ts';

/** A pipe has no size, so no more of it is read than it takes to be refused. */
export async function readCatalogue(file: string): Promise<Buffer> {
  const limit = CATALOGUE_LIMITS.bytes;
  try {
    const found = await stat(file);
    if (found.isDirectory()) throw new Mistake(messages.notAFile(file));
    if (found.size > limit) throw new Mistake(sheetMessages.tooLarge(limit));
    return await buffer(createReadStream(file, { end: limit }));
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(codeOf(error))) throw new Mistake(messages.missing(file));
    throw codeOf(error) === 'EACCES' ? new Mistake(messages.forbidden(file)) : error;
  }
}

export type WriteRefused = (refused: RefusedRows) => Promise<void>;

/** The destination is tried at once, so that a mistake in it is known before anything is imported. */
export async function refusedWriter(
  destination: string,
  { source, dataDir }: { source: string; dataDir: string },
): Promise<WriteRefused> {
  const format = formatOf(destination);
  if (!format) throw new Mistake(messages.refusedExtension(destination));
  const path = await checkDestination(destination, dataDir);
  if (path === (await realpath(source).catch(() => source))) {
    throw new Mistake(messages.refusedIsSource);
  }
  const fail = (error: unknown): never => {
    throw explainCopyFault(error, destination, dataDir);
  };
  await withDraft(dirname(path), () => Promise.resolve()).catch(fail);
  return (refused) => saveSheet(path, format, refusedTable(refused)).catch(fail);
}
