import { useSyncExternalStore } from 'react';

/** Read on scroll alone: reading it in a render would lay the page out before its time. */
let offset = 0;

function subscribe(onChange: () => void): () => void {
  const read = (): void => {
    offset = window.scrollY;
    onChange();
  };
  const frame = requestAnimationFrame(read);
  window.addEventListener('scroll', read, { passive: true });
  return () => {
    cancelAnimationFrame(frame);
    window.removeEventListener('scroll', read);
  };
}

export function useScrolledPast(pixels: number): boolean {
  return useSyncExternalStore(subscribe, () => offset >= pixels);
}
