import { isUtf8 } from 'node:buffer';
import { buffer } from 'node:stream/consumers';
import iconv from 'iconv-lite';
import { getFileNameLowLevel, openPromise, type Entry, type ZipFile } from 'yauzl';
import { importPictureMessages } from '#domain/messages/import-pictures.ts';
import { Failure } from '#domain/shared/failure.ts';
import { refusal } from '#server/platform/http/refusals.ts';
import { isClutter, partsOf, type PictureFile } from './files.ts';

export interface PictureZip {
  files: PictureFile[];
  close: () => void;
}

const UTF8_FLAG = 0x800;
const UNICODE_PATH_FIELD = 0x7075;
const STORED_OR_DEFLATED = [0, 8];
const FRENCH_LETTER = /[àâçéèêëîïôùûü]/g;

const messages = importPictureMessages.sending;

/** Windows writes names in its DOS code page, and some tools in Windows-1252. Neither says so. */
function decodeLegacy(name: Buffer): string {
  const [dos, windows] = [iconv.decode(name, 'cp850'), iconv.decode(name, 'win1252')];
  const frenchLetters = (text: string): number => text.match(FRENCH_LETTER)?.length ?? 0;
  return frenchLetters(windows) > frenchLetters(dos) ? windows : dos;
}

function nameOf({ generalPurposeBitFlag: flags, fileNameRaw: name, extraFields }: Entry): string {
  if (flags & UTF8_FLAG || extraFields.some(({ id }) => id === UNICODE_PATH_FIELD))
    return getFileNameLowLevel(flags, name, extraFields, false);
  // A Mac writes UTF-8 without the flag.
  return isUtf8(name) ? name.toString() : decodeLegacy(name);
}

async function listFiles(zip: ZipFile, mostFiles: number): Promise<PictureFile[]> {
  // A Mac adds a hidden entry for each file, and folders have theirs.
  if (zip.entryCount > mostFiles * 3) throw refusal(413, 'too_large', messages.tooMany(mostFiles));
  const files: PictureFile[] = [];
  for await (const entry of zip.eachEntry()) {
    const name = nameOf(entry);
    if (/[/\\]$/.test(name) || isClutter(name)) continue;
    if (entry.isEncrypted()) throw refusal(415, 'wrong_type', messages.protectedZip);
    if (!STORED_OR_DEFLATED.includes(entry.compressionMethod))
      throw refusal(415, 'wrong_type', messages.unknownCompression);
    files.push({
      path: partsOf(name).join('/'),
      size: entry.uncompressedSize,
      // The stream fails as soon as it outgrows the size that it declares.
      read: async () => buffer(await zip.openReadStreamPromise(entry)),
    });
  }
  return files;
}

/** Reads the table of contents alone. Nothing is ever unpacked to the disk. */
export async function openZip(location: string, mostFiles: number): Promise<PictureZip> {
  let zip: ZipFile | undefined;
  const close = (): void => zip?.close();
  try {
    zip = await openPromise(location, { autoClose: false, decodeStrings: false });
    return { files: await listFiles(zip, mostFiles), close };
  } catch (error) {
    close();
    throw error instanceof Failure ? error : refusal(400, 'damaged_zip', messages.brokenZip);
  }
}
