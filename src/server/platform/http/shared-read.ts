import { setImmediate as endOfTurn } from 'node:timers/promises';

/**
 * Lets all who ask in one turn of the event loop, or while an earlier read is under way, share one
 * read. Nobody is given a read that began before they asked, so it is as fresh as one of their own.
 */
export function sharedRead<Value>(read: () => Promise<Value>): () => Promise<Value> {
  let previous: Promise<unknown> = Promise.resolve();
  let next: Promise<Value> | undefined;

  async function readInTurn(): Promise<Value> {
    await previous;
    await endOfTurn();
    next = undefined;
    return read();
  }

  return () => {
    if (next) return next;
    next = readInTurn();
    previous = next.catch(() => undefined);
    return next;
  };
}

/** The same, for callers who each want one row: the shared read is given all their keys. */
export function sharedLookUp<Key, Row>(
  read: (keys: Key[]) => Promise<Map<Key, Row>>,
): (key: Key) => Promise<Row | undefined> {
  const wanted = new Set<Key>();
  const readWanted = sharedRead(() => {
    const keys = [...wanted];
    wanted.clear();
    return read(keys);
  });
  return async (key) => {
    wanted.add(key);
    return (await readWanted()).get(key);
  };
}
