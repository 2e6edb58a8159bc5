import { fold } from '#domain/text.ts';
import type { Breathe } from '../../pace.ts';
import { partsOf, stemOf, type PictureFile } from './files.ts';

/** The files that fit an address best. Several are a tie. */
export type FindByName = (address: string) => PictureFile[];

/** Two folders above the name tell apart the files of any catalogue. */
const PARTS_COMPARED = 3;

export function isWebAddress(address: string): boolean {
  return /^(?!file:)[a-z][a-z\d+.-]+:\/\/|^\/\//i.test(address);
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** From the most precise: with its folders, then alone; each with its extension, then without. */
function keysOf(path: string): string[] {
  const parts = partsOf(path).slice(-PARTS_COMPARED).map(fold);
  return parts.flatMap((_, from) => {
    const ending = parts.slice(from).join('/');
    return [ending, `${stemOf(ending)}/*`];
  });
}

export async function indexByName(
  files: readonly PictureFile[],
  breathe: Breathe,
): Promise<FindByName> {
  if (files.length === 0) return () => [];
  const index = new Map<string, PictureFile[]>();
  for (const file of files) {
    for (const key of keysOf(file.path)) {
      const namesakes = index.get(key) ?? [];
      namesakes.push(file);
      index.set(key, namesakes);
    }
    await breathe();
  }
  return (address) => {
    const path = isWebAddress(address) ? address.replace(/[?#].*/s, '') : address;
    const keys = [...new Set([path, decoded(path)])].flatMap(keysOf);
    return keys.map((key) => index.get(key)).find(Boolean) ?? [];
  };
}
