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
