import { importPictureMessages as messages } from '#domain/messages/import-pictures.ts';
import { Failure } from '#domain/shared/failure.ts';
import { MAX_UPLOAD_BYTES, pictureIdOf, pictureUrl } from '#domain/shared/pictures.ts';
import type { Db } from '#server/platform/db/tables.ts';
import { colorOfMaster } from '#server/platform/pictures/imaging.ts';
import { readMaster } from '#server/platform/pictures/store.ts';
import { checkUpload } from '#server/platform/pictures/upload.ts';
import type { ListedPicture } from '../listed.ts';
import { warning } from '../warning.ts';
import { causeAgainst, webAddressOf, type AddressRule } from './address-rule.ts';
import { isWebAddress, type FindByName } from './by-name.ts';
import type { PictureFile } from './files.ts';
import { sourceDigestOf, type Memory } from './memory.ts';
import { absent, NOTED, type Found } from './wishes.ts';

export const NOT_SENT = absent(warning(messages.causes, 'notSent'));

interface Surroundings {
  db: Db;
  memory: Memory;
  findByName: FindByName;
  fetches: boolean;
  allows: AddressRule;
}

/** Tells what a file or an address stands for. It encodes, stores and fetches nothing. */
export class Finder {
  /** The files that the sheet names. */
  readonly named = new Set<PictureFile>();
  /** The web addresses that only a download can answer. */
  readonly linked = new Set<string>();
  readonly #around: Surroundings;
  readonly #files = new Map<PictureFile, Found>();
  readonly #ties = new Map<readonly PictureFile[], Found>();

  constructor(around: Surroundings) {
    this.#around = around;
  }

  async file(file: PictureFile): Promise<Found> {
    const found = this.#files.get(file) ?? (await this.#inspect(file));
    this.#files.set(file, found);
    return found;
  }

  /** `held` are the product's pictures, which stay whatever they are. */
  async listed({ address, color }: ListedPicture, held: readonly string[]): Promise<Found> {
    const { memory, findByName } = this.#around;
    const files = address === '' ? [] : findByName(address);
    const inFiles = files.length > 0 ? await this.#oneOf(files) : undefined;
    if (address === '' || held.includes(address)) return { kind: 'stored', url: address };

    const url = webAddressOf(address);
    const id = pictureIdOf(url?.pathname ?? address);
    if (id !== undefined && memory.ids.has(id)) return this.#upload(id, color === undefined);
    const fetched = url && memory.sources.get(sourceDigestOf(url));
    if (fetched?.kind === 'stored' && held.includes(fetched.url)) return fetched;
    if (inFiles) return inFiles;
    if (isWebAddress(address)) {
      if (fetched?.kind !== 'stored') this.linked.add(address);
      return fetched ?? this.#toFetch(url);
    }
    return id === undefined ? NOT_SENT : absent(warning(messages.causes, 'notInShop'));
  }

  async #upload(id: string, needsColor: boolean): Promise<Found> {
    const { db, memory } = this.#around;
    const url = pictureUrl(id);
    if (!needsColor) return { kind: 'stored', url };
    const known = memory.sources.get(url);
    if (known) return known;
    const master = await readMaster(db, id);
    if (!master) return absent(warning(messages.causes, 'notInShop'));
    return this.#note(url, { kind: 'stored', url, color: await colorOfMaster(master) });
  }

  #toFetch(url: URL | undefined): Found {
    const { fetches, allows } = this.#around;
    if (!fetches) return NOTED;
    if (!url) return absent(warning(messages.download, 'notWeb'));
    const cause = causeAgainst(url, allows);
    if (cause !== undefined) return absent(cause);
    const digest = sourceDigestOf(url);
    return this.#note(digest, { kind: 'pending', digest, name: url.href, from: url });
  }

  /** Files of one name are one picture only if they are copies. */
  async #oneOf(files: readonly PictureFile[]): Promise<Found> {
    const known = this.#ties.get(files);
    if (known) return known;
    const pictures = new Map<unknown, Found>();
    for (const file of files) {
      this.named.add(file);
      if (pictures.size > 1) continue;
      const found = await this.file(file);
      pictures.set(found.kind === 'absent' ? found.cause?.kind : found, found);
    }
    const [only] = pictures.values();
    const paths = files.map(({ path }) => path);
    const found =
      only && pictures.size === 1 ? only : absent(warning(messages.causes, 'ambiguous', paths));
    this.#ties.set(files, found);
    return found;
  }

  async #inspect(file: PictureFile): Promise<Found> {
    if (file.size > MAX_UPLOAD_BYTES)
      return absent(warning(messages.causes, 'tooLarge', MAX_UPLOAD_BYTES));
    const bytes = await file.read().catch(() => undefined);
    if (!bytes) return absent(warning(messages.causes, 'unreadable'));
    const digest = sourceDigestOf(bytes);
    const known = this.#around.memory.sources.get(digest);
    if (known) return known;
    try {
      await checkUpload(bytes);
      return this.#note(digest, { kind: 'pending', digest, name: file.path, from: file });
    } catch (error) {
      if (error instanceof Failure) return absent({ kind: error.code, message: error.message });
      throw error;
    }
  }

  #note(key: string, found: Found): Found {
    this.#around.memory.sources.set(key, found);
    return found;
  }
}
