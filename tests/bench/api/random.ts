/** Seeded, so that every run builds the same shops and asks the same questions. */
export class Random {
  #state: number;

  constructor(seed: number) {
    this.#state = seed;
  }

  /** From 0, and under 1. */
  next(): number {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    let mixed = Math.imul(this.#state ^ (this.#state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  }

  between(lowest: number, highest: number): number {
    return lowest + Math.floor(this.next() * (highest - lowest + 1));
  }

  chance(share: number): boolean {
    return this.next() < share;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)] as Item;
  }

  /** The first items come up far more often, as best sellers do. */
  favour<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.next() ** 3 * items.length)] as Item;
  }

  hex(bytes: number): string {
    let text = '';
    while (text.length < bytes * 2) text += this.between(0, 0xffff).toString(16).padStart(4, '0');
    return text;
  }
}
