import { fold } from '#domain/shared/text.ts';
import type { Breathe } from '#server/platform/pace.ts';
import { partsOf, stemOf, type PictureFile } from './files.ts';

/** The files that fit an address best. Several are a tie. */
export type FindByName = (address: string) => PictureFile[];

interface Keys {
  inFolder: string[];
  alone: string[];
}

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

/** Each from the most precise: with more folders first; with its extension, then without. */
function keysOf(path: string): Keys {
  const parts = partsOf(path).slice(-PARTS_COMPARED).map(fold);
  const endings = parts.map((_, from) => parts.slice(from).join('/'));
  const spellings = (ending: string): string[] => [ending, `${stemOf(ending)}/*`];
  return {
    inFolder: endings.slice(0, -1).flatMap(spellings),
    alone: endings.slice(-1).flatMap(spellings),
  };
}

function keysOfAddress(address: string): Keys {
  const path = isWebAddress(address) ? address.replace(/[?#].*/s, '') : address;
  const readings = [...new Set([path, decoded(path)])].map(keysOf);
  return {
    inFolder: readings.flatMap(({ inFolder }) => inFolder),
    alone: readings.flatMap(({ alone }) => alone),
  };
}

/** Answers the way to the files of the first key that has any. */
async function indexOf(
  files: readonly PictureFile[],
  breathe: Breathe,
): Promise<(keys: readonly string[]) => PictureFile[] | undefined> {
  const index = new Map<string, PictureFile[]>();
  for (const file of files) {
    const { inFolder, alone } = keysOf(file.path);
    for (const key of [...inFolder, ...alone]) {
      const namesakes = index.get(key) ?? [];
      namesakes.push(file);
      index.set(key, namesakes);
    }
    await breathe();
  }
  return (keys) => keys.map((key) => index.get(key)).find(Boolean);
}

/**
 * An address whose folder was not sent makes do with a file of its name, unless that file is one of
 * the `addresses`, folder and all: `A/1.jpg` is no stand-in for `B/1.jpg`.
 */
export async function indexByName(
  files: readonly PictureFile[],
  addresses: Iterable<string>,
  breathe: Breathe,
): Promise<FindByName> {
  if (files.length === 0) return () => [];
  const amongAll = await indexOf(files, breathe);
  const fits = new Set<PictureFile[] | undefined>();
  for (const address of addresses) {
    fits.add(amongAll(keysOfAddress(address).inFolder));
    await breathe();
  }
  const spokenFor = new Set([...fits].flat());
  const amongFree = await indexOf(
    files.filter((file) => !spokenFor.has(file)),
    breathe,
  );
  return (address) => {
    const { inFolder, alone } = keysOfAddress(address);
    return (
      (inFolder.length === 0 ? amongAll(alone) : (amongAll(inFolder) ?? amongFree(alone))) ?? []
    );
  };
}
