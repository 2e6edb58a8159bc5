import { adminProductMessages } from '#domain/messages/admin-product.ts';
import { catalogueMessages } from '#domain/messages/catalogue.ts';
import { MAX_UPLOAD_BYTES } from '#domain/shared/pictures.ts';
import { changeRow, nextKey, type PictureFields } from './product-form.ts';
import { MAX_PICTURES } from './product-limits.ts';
import { DEFAULT_COLOR } from './product.ts';

const messages = adminProductMessages.pictures;

/** A file on its way to the picture row that has this key. */
export interface Upload {
  key: number;
  file: File;
}

export interface Album {
  pictures: PictureFields[];
  /** The first one is being sent. */
  uploads: Upload[];
}

export function withBlankPicture(pictures: readonly PictureFields[]): PictureFields[] {
  const blank = { key: nextKey(pictures), url: '', color: DEFAULT_COLOR, isColorPicked: false };
  return [...pictures, blank];
}

export function proposeColor(
  pictures: readonly PictureFields[],
  key: number,
  color: string,
): PictureFields[] {
  return pictures.map((row) => (row.key === key && !row.isColorPicked ? { ...row, color } : row));
}

/** A file of unknown type is left to the server, which reads its content. */
function checkFile({ name, type, size }: File): string | undefined {
  if (type !== '' && !type.startsWith('image/')) {
    return messages.refusal(name, catalogueMessages.picture.wrongType);
  }
  return size > MAX_UPLOAD_BYTES ? messages.refusal(name, messages.tooLarge) : undefined;
}

/** Queues a file for one row, in place of any that the row was waiting for. */
export function chooseFile({ pictures, uploads }: Album, upload: Upload): Album {
  const refusal = checkFile(upload.file);
  const others = uploads.filter(({ key }) => key !== upload.key);
  return {
    pictures: changeRow(pictures, upload.key, { refusal }),
    uploads: refusal === undefined ? [...others, upload] : others,
  };
}

function freeRow({ pictures, uploads }: Album): PictureFields | undefined {
  return pictures.find(({ key, url }) => url === '' && !uploads.some((one) => one.key === key));
}

/** Gives each acceptable file a row: one that has no picture yet, else a new one. */
export function addFiles(before: Album, files: readonly File[]): Album & { refusals: string[] } {
  let album = before;
  const refusals = new Set<string>();
  for (const file of files) {
    const free = freeRow(album);
    const isFull = !free && album.pictures.length >= MAX_PICTURES;
    const refusal = checkFile(file) ?? (isFull ? messages.tooMany(MAX_PICTURES) : undefined);
    if (refusal === undefined) {
      const pictures = free ? album.pictures : withBlankPicture(album.pictures);
      const key = free?.key ?? nextKey(album.pictures);
      album = chooseFile({ pictures, uploads: album.uploads }, { key, file });
    } else {
      refusals.add(refusal);
    }
  }
  return { ...album, refusals: [...refusals] };
}

/** Saved as it is, such a row would sell a colour that nobody chose, without a picture. */
export function lacksItsPicture({ url, refusal }: PictureFields): boolean {
  return url === '' && refusal !== undefined;
}
