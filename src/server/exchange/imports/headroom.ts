import { constants, PerformanceObserver, type PerformanceEntry } from 'node:perf_hooks';
import { getHeapStatistics } from 'node:v8';
import { importMessages as messages } from '#domain/messages/import.ts';
import { refusal } from '#server/platform/http/refusals.ts';
import type { Watch } from './plan.ts';

/** The part of the heap's limit that V8 keeps for new objects. */
const NURSERY_BYTES = 48 * 1024 * 1024;
/** From this share of the rest on, V8 may give up and end the process. */
const MOST_IN_USE = 0.8;

function isFullCollection(entry: PerformanceEntry): boolean {
  const { kind } = Reflect.get(entry, 'detail') as { kind: number };
  return kind === constants.NODE_PERFORMANCE_GC_MAJOR;
}

function isHeapNearlyFull(): boolean {
  const { used_heap_size: used, heap_size_limit: limit } = getHeapStatistics();
  return used > MOST_IN_USE * (limit - NURSERY_BYTES);
}

/** Calls work off, with a refusal, before it fills the heap: that would stop the whole shop. */
export async function withHeadroom<Result>(
  watch: Watch,
  work: (watch: Watch) => Promise<Result>,
): Promise<Result> {
  const guard = new AbortController();
  // Only after a full collection is all that the heap holds alive.
  const observer = new PerformanceObserver((collections) => {
    if (collections.getEntries().some(isFullCollection) && isHeapNearlyFull())
      guard.abort(refusal(413, 'too_large', messages.outOfMemory));
  });
  observer.observe({ type: 'gc' });
  const signal = watch.signal ? AbortSignal.any([watch.signal, guard.signal]) : guard.signal;
  try {
    return await work({ ...watch, signal });
  } finally {
    observer.disconnect();
  }
}
