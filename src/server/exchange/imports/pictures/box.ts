import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { importPictureMessages as messages } from '#domain/messages/import-pictures.ts';
import { Failure } from '#domain/shared/failure.ts';
import { MAX_UPLOAD_BYTES } from '#domain/shared/pictures.ts';
import { refusal } from '#server/platform/http/refusals.ts';
import { checkUpload } from '#server/platform/pictures/upload.ts';
import { isClutter, isPictureName, partsOf, type PictureFile } from './files.ts';
import { listFolder } from './folder.ts';
import type { PictureZip } from './zip.ts';

const BOX_LIMITS = { files: 20_000, bytes: 2 * 2 ** 30 };

const ZIP_START = /^PK/;
const OTHER_ARCHIVE_START = /^(?:Rar!|7z\xbc\xaf)/;
/** Beside a sheet, other folders and ZIPs may hold anything, such as a private `1.jpg`. */
const HOLDS_PICTURES = /photo|image|img|picture|visuel|m[eé]dia|upload/i;

function tooLarge(message: string): Failure {
  return refusal(413, 'too_large', message);
}

/** Several files are sent at once, so a refusal says which one it is about. */
async function naming(name: string, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Failure) || name === '') throw error;
    throw refusal(error.status, error.code, messages.about(name, error.message));
  }
}

/** The pictures that come with one import. A refused file leaves it as it was. */
export class PictureBox {
  readonly #folder: string;
  readonly #limits: typeof BOX_LIMITS;
  /** By origin and path, so that a file sent again replaces the first. */
  readonly #sent = new Map<string, PictureFile>();
  readonly #nearby: PictureFile[][] = [];
  readonly #zips: PictureZip[] = [];
  #bytes = 0;

  /** `folder` is its own: it makes it when needed, and removes it. */
  constructor(folder: string, limits = BOX_LIMITS) {
    this.#folder = folder;
    this.#limits = limits;
  }

  /** What the owner handed over. Each one is used, or reported. */
  get sent(): PictureFile[] {
    return [...this.#sent.values()];
  }

  /** What merely lies beside the sheet. */
  get nearby(): PictureFile[] {
    return this.#nearby.flat();
  }

  get count(): number {
    return this.sent.filter(({ path }) => isPictureName(path)).length;
  }

  /** A picture or a ZIP, known by its content. */
  async add(name: string, bytes: Buffer): Promise<void> {
    if (isClutter(name)) return;
    const start = bytes.toString('latin1', 0, 4);
    const location = join(this.#folder, randomUUID());
    const keep = async (): Promise<void> => {
      await mkdir(this.#folder, { recursive: true });
      await writeFile(location, bytes);
    };
    await naming(name, async () => {
      if (OTHER_ARCHIVE_START.test(start))
        throw refusal(415, 'wrong_type', messages.sending.otherArchive);
      try {
        if (ZIP_START.test(start)) {
          await keep();
          await this.#addZip(name, location, bytes.length);
          return;
        }
        if (bytes.length > MAX_UPLOAD_BYTES)
          throw tooLarge(messages.sending.pictureTooLarge(MAX_UPLOAD_BYTES));
        await checkUpload(bytes);
        await keep();
        const path = partsOf(name).join('/');
        this.#admit('', [{ path, size: bytes.length, read: () => readFile(location) }]);
      } catch (error) {
        await rm(location, { force: true });
        throw error;
      }
    });
  }

  /** A picture, a ZIP or a whole folder that the owner names on this machine. */
  async addPath(location: string): Promise<void> {
    const name = basename(location);
    await naming(name, async () => {
      const found = await stat(location).catch(() => {
        throw refusal(400, 'invalid', messages.sending.unreadable);
      });
      if (found.isDirectory()) await this.#addWholeFolder(location);
      else if (!isPictureName(name)) await this.#addZip(location, location);
      else this.#admit('', [{ path: name, size: found.size, read: () => readFile(location) }]);
    });
  }

  /** The sheet's own folder. What cannot be read there, or matches nothing, is not the import's. */
  async addFolder(location: string): Promise<void> {
    const { files, zips } = await listFolder(location, (name) => HOLDS_PICTURES.test(name));
    this.#nearby.push(files);
    for (const path of zips) {
      const zip = await this.#open(path).catch(() => undefined);
      if (!zip) continue;
      this.#zips.push(zip);
      this.#nearby.push(zip.files.filter((file) => isPictureName(file.path)));
    }
  }

  async dispose(): Promise<void> {
    for (const zip of this.#zips.splice(0)) zip.close();
    await rm(this.#folder, { recursive: true, force: true });
  }

  async #open(location: string): Promise<PictureZip> {
    const { openZip } = await import('./zip.ts');
    return openZip(location, this.#limits.files);
  }

  async #addWholeFolder(location: string): Promise<void> {
    const { files, zips, isWhole } = await listFolder(location, () => true);
    if (!isWhole) throw tooLarge(messages.sending.tooMany(this.#limits.files));
    this.#admit(location, files);
    for (const zip of zips) await naming(basename(zip), () => this.#addZip(zip, zip));
  }

  async #addZip(origin: string, location: string, bytesKept = 0): Promise<void> {
    const zip = await this.#open(location);
    try {
      if (!zip.files.some(({ path }) => isPictureName(path)))
        throw refusal(415, 'wrong_type', messages.sending.emptyZip);
      this.#admit(origin, zip.files, bytesKept);
      this.#zips.push(zip);
    } catch (error) {
      zip.close();
      throw error;
    }
  }

  #admit(origin: string, files: readonly PictureFile[], bytesKept = 0): void {
    const { files: mostFiles, bytes: mostBytes } = this.#limits;
    const keyOf = ({ path }: PictureFile): string => `${origin}\0${path}`;
    const newcomers = files.filter((file) => !this.#sent.has(keyOf(file))).length;
    const unpacked = files.reduce((sum, { size }) => sum + size, 0);
    const bytes = this.#bytes + Math.max(unpacked, bytesKept);
    if (this.#sent.size + newcomers > mostFiles)
      throw tooLarge(messages.sending.tooMany(mostFiles));
    if (bytes > mostBytes) throw tooLarge(messages.sending.tooHeavy(mostBytes));
    this.#bytes = bytes;
    for (const file of files) this.#sent.set(keyOf(file), file);
  }
}
