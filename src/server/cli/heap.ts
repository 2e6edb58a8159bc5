import { PerformanceObserver } from 'node:perf_hooks';
import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';

/** V8 reads these at each collection, so they can be set once it runs, however it was started. */
const FLAGS = [
  // On a machine with memory to spare, garbage may otherwise grow to three times what is alive.
  '--heap-growing-percent=30',
  // A pause shared between threads lasts until the slowest has been given a core.
  '--no-parallel-scavenge',
];

/** Room for new objects. The buffers of answers already sent are freed only when it is full. */
const NURSERY_BYTES = 8 * 1024 * 1024;

/** The nursery doubles, so past three quarters of its room it has had its last step. */
function isNurseryGrown(): boolean {
  const nursery = getHeapSpaceStatistics().find((space) => space.space_name === 'new_space');
  if (!nursery) return false;
  return nursery.space_used_size + nursery.space_available_size > 0.75 * NURSERY_BYTES;
}

/**
 * Its maximum is fixed before any script runs, but its growth can be halted. This is decided after
 * each collection, because the nursery shrinks when idle, and a new thread resets the flag.
 */
function capNursery(): void {
  new PerformanceObserver(() => {
    setFlagsFromString(`--semi-space-growth-factor=${isNurseryGrown() ? 1 : 2}`);
  }).observe({ type: 'gc' });
}

export function tuneHeap(): void {
  for (const flag of FLAGS) setFlagsFromString(flag);
  capNursery();
}
