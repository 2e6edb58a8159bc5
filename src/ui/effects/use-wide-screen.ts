import { useSyncExternalStore } from 'react';
import { breakpoints } from '#ui/theme/tokens.ts';

const WIDE = `(min-width: ${breakpoints.md})`;

function subscribe(onChange: () => void): () => void {
  const query = matchMedia(WIDE);
  query.addEventListener('change', onChange);
  return () => {
    query.removeEventListener('change', onChange);
  };
}

/** For what styles alone cannot switch, such as a panel that becomes a modal on a phone. */
export function useWideScreen(): boolean {
  return useSyncExternalStore(subscribe, () => matchMedia(WIDE).matches);
}
