import type { Written } from './answers.ts';
import { sharedRead } from './shared-read.ts';

const MAX_BYTES = 8 * 1024 * 1024;
const MAX_NOTED_URLS = 2000;
/** Beyond a cart's list of ids, a URL is no shopper's. */
const MAX_URL_LENGTH = 1000;
/** What an entry holds besides its body: its URL, headers and objects. */
const ENTRY_BYTES = 2048;

interface Entry<Kept> {
  answer: Promise<Kept>;
  bytes: number;
}

/** Answers that are the same for every shopper, kept for as long as the shop does not change. */
export class AnswerCache<Kept extends Written = Written> {
  readonly #readEdition: () => Promise<string>;
  readonly #maxBytes: number;
  /** A URL is kept only once it comes back, so that a crawler does not push out the busy pages. */
  readonly #noted = new Set<string>();
  #entries = new Map<string, Entry<Kept>>();
  #bytes = 0;
  #edition: string | undefined;

  /** `readEdition` gives a text that changes whenever any answer may have. */
  constructor(readEdition: () => Promise<string>, maxBytes = MAX_BYTES) {
    this.#readEdition = sharedRead(readEdition);
    this.#maxBytes = maxBytes;
  }

  get(url: string, write: () => Promise<Kept>): Promise<Kept> {
    if (this.#entries.has(url) || this.#noted.has(url)) return this.#getFresh(url, write);
    if (this.#noted.size >= MAX_NOTED_URLS) this.#noted.clear();
    if (url.length <= MAX_URL_LENGTH) this.#noted.add(url);
    return write();
  }

  /** The edition is read first, so an answer is never older than the edition it is kept under. */
  async #getFresh(url: string, write: () => Promise<Kept>): Promise<Kept> {
    const edition = await this.#readEdition();
    if (edition !== this.#edition) {
      this.#edition = edition;
      this.#entries = new Map();
      this.#bytes = 0;
    }
    return (this.#entries.get(url) ?? this.#keep(url, write())).answer;
  }

  /** The promise is kept, so that a crowd that comes after a change shares one reading. */
  #keep(url: string, answer: Promise<Kept>): Entry<Kept> {
    const entry = { answer, bytes: 0 };
    const isCurrent = (): boolean => this.#entries.get(url) === entry;
    this.#entries.set(url, entry);
    answer.then(
      ({ body }) => {
        if (!isCurrent()) return;
        // Its compressed forms, which come later, weigh less than the body between them.
        entry.bytes = ENTRY_BYTES + 2 * body.length;
        this.#bytes += entry.bytes;
        this.#dropOldest();
      },
      () => isCurrent() && this.#entries.delete(url),
    );
    return entry;
  }

  #dropOldest(): void {
    for (const [url, { bytes }] of this.#entries) {
      if (this.#bytes <= this.#maxBytes) return;
      this.#entries.delete(url);
      this.#bytes -= bytes;
    }
  }
}
