export function* batchesOf<Item>(items: readonly Item[], size: number): Generator<Item[]> {
  for (let from = 0; from < items.length; from += size) yield items.slice(from, from + size);
}

/** The items in order. It empties the list as it goes, so that each is freed once it has served. */
export function* drain<Item extends object>(items: Item[]): Generator<Item> {
  items.reverse();
  for (let item = items.pop(); item; item = items.pop()) yield item;
}
