import { createWriteStream } from 'node:fs';
import { extname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { SHEET_FORMATS, type SheetFormat } from '#domain/shared/sheet-files.ts';
import { writeAside } from '#server/platform/backup-files/drafts.ts';
import type { Table } from '#server/platform/sheets/table.ts';
import { writeSheet } from '#server/platform/sheets/write.ts';

export function formatOf(file: string): SheetFormat | undefined {
  const extension = extname(file).slice(1).toLowerCase();
  return SHEET_FORMATS.find((format) => format === extension);
}

/** An earlier file is replaced only once the new one is whole. */
export function saveSheet(path: string, format: SheetFormat, table: Table): Promise<void> {
  return writeAside(path, async (draft) => {
    await pipeline(await writeSheet(format, table), createWriteStream(draft));
  });
}
