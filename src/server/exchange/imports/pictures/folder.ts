import { opendir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { isClutter, isPictureName, type PictureFile } from './files.ts';

export interface FolderContent {
  files: PictureFile[];
  /** Where its ZIPs are. */
  zips: string[];
  /** False when it holds more than was looked at. */
  isWhole: boolean;
}

const MAX_ENTRIES = 100_000;

/** Nothing for a link to a folder, a pipe or a device. */
async function fileAt(location: string, path: string): Promise<PictureFile | undefined> {
  const found = await stat(location).catch(() => undefined);
  return found?.isFile() ? { path, size: found.size, read: () => readFile(location) } : undefined;
}

/** Lists pictures, nearest first, and reads none. `enters` chooses among the top folders and ZIPs. */
export async function listFolder(
  root: string,
  enters: (name: string) => boolean,
): Promise<FolderContent> {
  const content: FolderContent = { files: [], zips: [], isWhole: true };
  const folders = [''];
  let seen = 0;
  for (const folder of folders) {
    const entries = await opendir(join(root, folder)).catch(() => []);
    for await (const entry of entries) {
      if (++seen > MAX_ENTRIES) return { ...content, isWhole: false };
      const { name } = entry;
      if (isClutter(name)) continue;
      const path = folder === '' ? name : `${folder}/${name}`;
      const mayEnter = folder !== '' || enters(name);
      if (entry.isDirectory()) {
        if (mayEnter) folders.push(path);
      } else if (isPictureName(name)) {
        const file = await fileAt(join(root, path), path);
        if (file) content.files.push(file);
      } else if (mayEnter && entry.isFile() && /\.zip$/i.test(name)) {
        content.zips.push(join(root, path));
      }
    }
  }
  return content;
}
