import type { Unwatch } from '#machines/ports.ts';

export function listenToWindow(eventNames: readonly string[], listener: () => void): Unwatch {
  for (const name of eventNames) addEventListener(name, listener);
  return () => {
    for (const name of eventNames) removeEventListener(name, listener);
  };
}
