import { adminProductMessages } from '#domain/messages/admin-product.ts';
import { importScreenMessages } from '#domain/messages/import-screen.ts';
import { sheetMessages } from '#domain/messages/sheets.ts';
import { MAX_UPLOAD_BYTES, PICTURE_EXTENSION } from '#domain/shared/pictures.ts';

const messages = importScreenMessages.files;

export const MAX_IMPORT_FILE_BYTES = 50 * 1024 * 1024;

/** With the formats that the server refuses, since it says what to do with each. */
const SHEET = /\.(csv|tsv|txt|xls[xmb]?|ods|xml|html?)$/i;
const PDF = /\.pdf$/i;
const ARCHIVE = /\.zip$/i;
/** What a system leaves in a folder, and the owner never sees. */
const CLUTTER = /^(\.|~\$|thumbs\.db$|desktop\.ini$)/i;

interface NamedFile {
  name: string;
  size: number;
}

export interface SortedFiles<Chosen> {
  sheet?: Chosen;
  /** Pictures, and ZIPs of them. */
  pictures: Chosen[];
  /** A sentence for each file that is not worth sending. */
  setAside: string[];
}

function faultOf({ name, size }: NamedFile): string | undefined {
  if (PICTURE_EXTENSION.test(name))
    return size > MAX_UPLOAD_BYTES ? adminProductMessages.pictures.tooLarge : undefined;
  const isTooLarge = size > MAX_IMPORT_FILE_BYTES;
  if (ARCHIVE.test(name)) return isTooLarge ? messages.archiveTooLarge : undefined;
  if (PDF.test(name)) return sheetMessages.pdf;
  if (!SHEET.test(name)) return messages.unknown;
  return isTooLarge ? sheetMessages.tooLarge(MAX_IMPORT_FILE_BYTES) : undefined;
}

/** Tells the sheet from its pictures, among files that were chosen together. */
export function sortFiles<Chosen extends NamedFile>(files: readonly Chosen[]): SortedFiles<Chosen> {
  const sorted: SortedFiles<Chosen> = { pictures: [], setAside: [] };
  const sheets: Chosen[] = [];
  for (const file of files.filter(({ name }) => !CLUTTER.test(name))) {
    const fault = faultOf(file);
    if (fault !== undefined) sorted.setAside.push(messages.refusal(file.name, fault));
    else (SHEET.test(file.name) ? sheets : sorted.pictures).push(file);
  }
  if (sheets.length <= 1) return { ...sorted, sheet: sheets[0] };
  const refusals = sheets.map(({ name }) => messages.refusal(name, messages.oneSheet));
  return { ...sorted, setAside: [...refusals, ...sorted.setAside] };
}
