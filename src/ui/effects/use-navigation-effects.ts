import { useEffect, useRef, type RefObject } from 'react';
import { focusHeading, followArrival, scrollToAnchor, scrollToOffset } from './arrival.ts';

/** The last two are announced by wouter, which wraps the methods of those names. */
const NAVIGATIONS = ['popstate', 'pushState', 'replaceState'];

function address(): string {
  return location.pathname + location.search;
}

function watchNavigation(main: HTMLElement): () => void {
  const offsets = new Map<string, number>();
  let previous = { path: location.pathname, address: address() };
  let stop = followArrival(main, location.hash ? [scrollToAnchor(location.hash)] : []);
  let hasJustMoved = false;

  const onNavigation = ({ type }: Event): void => {
    const newPage = location.pathname !== previous.path;
    const newAddress = address() !== previous.address;
    previous = { path: location.pathname, address: address() };
    if (type === 'replaceState' && !newPage) return;
    if (type === 'popstate' && !newAddress) return;
    // A machine that redirects at once is heard before the link that it answers.
    if (hasJustMoved && !newAddress && !location.hash) return;
    hasJustMoved = true;
    queueMicrotask(() => {
      hasJustMoved = false;
    });

    const steps = newPage || !main.contains(document.activeElement) ? [focusHeading(main)] : [];
    if (type === 'popstate') steps.push(scrollToOffset(offsets.get(address()) ?? 0));
    else if (location.hash) steps.push(scrollToAnchor(location.hash));
    if (type !== 'popstate' && (newPage || !location.hash)) window.scrollTo({ top: 0 });
    stop();
    stop = followArrival(main, steps);
  };
  const remember = (): void => {
    offsets.set(address(), window.scrollY);
  };

  const listeners = new AbortController();
  const options = { passive: true, signal: listeners.signal };
  for (const type of NAVIGATIONS) window.addEventListener(type, onNavigation, options);
  window.addEventListener('scroll', remember, options);
  // A replaced address (a longer listing, say) may be left without another scroll.
  window.addEventListener('replaceState', remember, options);
  return () => {
    listeners.abort();
    stop();
  };
}

/**
 * Does what a browser does between real pages: a link starts at the top or at its anchor, Back
 * returns to where the visitor was, and a screen reader starts at the heading. Replacing only the
 * query string moves nothing.
 */
export function useNavigationEffects(): RefObject<HTMLElement | null> {
  const ref = useRef<HTMLElement>(null);
  useEffect(() => (ref.current ? watchNavigation(ref.current) : undefined), []);
  return ref;
}
