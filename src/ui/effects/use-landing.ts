import { useDeferredValue } from 'react';

/**
 * True in the one render that replaces the splash. What is below the fold can wait for
 * the next, so that neither holds the page for long.
 */
export function useIsLanding(): boolean {
  return useDeferredValue(false, document.querySelector('#root > .splash') !== null);
}
