import { setFlagsFromString } from 'node:v8';

/** V8 reads these at each collection, so they can be set once it runs, however it was started. */
const FLAGS = [
  // On a machine with memory to spare, garbage may otherwise grow to three times what is alive.
  '--heap-growing-percent=30',
  // A pause shared between threads lasts until the slowest has been given a core.
  '--no-parallel-scavenge',
];

export function tuneHeap(): void {
  for (const flag of FLAGS) setFlagsFromString(flag);
}
