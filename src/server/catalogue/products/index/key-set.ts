const BITS = 32;

function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Product keys below a capacity, a bit each: sets are combined 32 products at a time. */
export class KeySet {
  readonly #words: Int32Array;

  constructor(capacity: number) {
    this.#words = new Int32Array(Math.ceil(capacity / BITS));
  }

  get byteLength(): number {
    return this.#words.byteLength;
  }

  has(key: number): boolean {
    return ((this.#words[key >>> 5] ?? 0) & (1 << key)) !== 0;
  }

  add(key: number): void {
    this.#words[key >>> 5] = (this.#words[key >>> 5] ?? 0) | (1 << key);
  }

  /** Each key that was in the set leaves it, and each other joins it. */
  toggleEach(keys: Int32Array): this {
    const words = this.#words;
    for (const key of keys) words[key >>> 5] = (words[key >>> 5] ?? 0) ^ (1 << key);
    return this;
  }

  clear(): this {
    this.#words.fill(0);
    return this;
  }

  /** Every number, a product's key or not: another set must then narrow it. */
  fill(): this {
    this.#words.fill(-1);
    return this;
  }

  /** The other set has the same capacity. */
  copy(other: KeySet): this {
    this.#words.set(other.#words);
    return this;
  }

  keep(other: KeySet): this {
    const [mine, theirs] = [this.#words, other.#words];
    for (let at = 0; at < mine.length; at += 1) mine[at] = (mine[at] ?? 0) & (theirs[at] ?? 0);
    return this;
  }

  drop(other: KeySet): this {
    const [mine, theirs] = [this.#words, other.#words];
    for (let at = 0; at < mine.length; at += 1) mine[at] = (mine[at] ?? 0) & ~(theirs[at] ?? 0);
    return this;
  }

  count(): number {
    return this.#words.reduce((count, word) => count + countBits(word), 0);
  }

  keys(): number[] {
    const words = this.#words;
    const keys = [];
    for (let at = 0; at < words.length; at += 1) {
      for (let left = words[at] ?? 0; left !== 0; left &= left - 1) {
        keys.push(at * BITS + (BITS - 1 - Math.clz32(left & -left)));
      }
    }
    return keys;
  }
}
