import type { Breathe } from '#server/platform/pace.ts';

/** A key that fits more than this is ambiguous anyway, and looking further would not be linear. */
const MOST_SEEN = 8;

export interface Seen<Item> {
  items: Item[];
  hasMore: boolean;
}

/** Items by key. Those that are spent are dropped as they are met, so each is passed over once. */
export class Pool<Item> {
  readonly #buckets = new Map<string, Item[]>();
  readonly #isSpent: (item: Item) => boolean;

  private constructor(isSpent: (item: Item) => boolean) {
    this.#isSpent = isSpent;
  }

  /** A blank key is no key. */
  static async of<Item>(
    items: readonly Item[],
    keysOf: (item: Item) => readonly string[],
    breathe: Breathe,
    isSpent: (item: Item) => boolean = () => false,
  ): Promise<Pool<Item>> {
    const pool = new Pool(isSpent);
    for (const item of items) {
      await breathe();
      if (!isSpent(item)) for (const key of keysOf(item)) pool.#add(key, item);
    }
    return pool;
  }

  #add(key: string, item: Item): void {
    const bucket = this.#buckets.get(key);
    if (bucket) bucket.push(item);
    else if (key !== '') this.#buckets.set(key, [item]);
  }

  /** The last few that have this key, in order. */
  look(key: string): Seen<Item> {
    const bucket = this.#buckets.get(key) ?? [];
    const items: Item[] = [];
    while (items.length <= MOST_SEEN) {
      const item = bucket.pop();
      if (item === undefined) break;
      if (!this.#isSpent(item)) items.unshift(item);
    }
    bucket.push(...items);
    return { items: items.slice(-MOST_SEEN), hasMore: items.length > MOST_SEEN };
  }
}
