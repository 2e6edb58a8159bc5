import { PICTURE_EXTENSION } from '#domain/shared/pictures.ts';
import { fold } from '#domain/shared/text.ts';

/** A file that came beside the sheet. It is read only if a product wants it. */
export interface PictureFile {
  /** As its sender wrote it, with `/` between folders. It is compared and shown, never opened. */
  path: string;
  size: number;
  read: () => Promise<Buffer>;
}

const SYSTEM_NAME = /^(?:\.(?!\.?$).*|__MACOSX|Thumbs\.db|ehthumbs\.db|desktop\.ini|@eaDir)$/is;

export function partsOf(path: string): string[] {
  return path.split(/[/\\]/).filter((part) => part !== '');
}

export function isPictureName(path: string): boolean {
  return PICTURE_EXTENSION.test(path);
}

/** What an operating system leaves in folders and archives. */
export function isClutter(path: string): boolean {
  return partsOf(path).some((part) => SYSTEM_NAME.test(part));
}

/** A folded name without its extension, or both of them where Windows hid the first. */
export function stemOf(name: string): string {
  return fold(name).replace(PICTURE_EXTENSION, '').replace(PICTURE_EXTENSION, '').trim();
}
