import { useDeferredValue } from 'react';

const MAX_SIGHTINGS = 2000;

interface Sighting {
  height: number;
  screenWidth: number;
  wasNear: boolean;
}

const sightings = new Map<string, Sighting>();
const keyOf = (id: string | undefined): string => `${location.pathname} ${id ?? ''}`;

let isReturning = false;
for (const type of ['popstate', 'pushState']) {
  // Captured, so that it is known before the router draws anything.
  addEventListener(type, () => (isReturning = type === 'popstate'), { capture: true });
}

const observer = new IntersectionObserver(
  (entries) => {
    if (sightings.size > MAX_SIGHTINGS) sightings.clear();
    for (const { target, boundingClientRect, isIntersecting } of entries) {
      const { height } = boundingClientRect;
      if (height === 0 || !(target instanceof HTMLElement)) continue;
      const sighting = { height, screenWidth: screen.width, wasNear: isIntersecting };
      sightings.set(keyOf(target.dataset.item), sighting);
    }
  },
  { rootMargin: '10%' },
);

/** The ref of an item of a long list, which names itself by `data-item`. */
export function watchItem(item: HTMLElement): () => void {
  observer.observe(item);
  return () => {
    observer.unobserve(item);
  };
}

/**
 * Back draws first the items that were in sight, however long the list. For each of the others, this
 * gives the height to keep free until a second render, which does not hold the page up.
 */
export function useReturnView(): (id: string) => number | undefined {
  const isPartial = useDeferredValue(false, isReturning);
  return (id) => {
    const sighting = isPartial ? sightings.get(keyOf(id)) : undefined;
    return sighting?.screenWidth === screen.width && !sighting.wasNear
      ? sighting.height
      : undefined;
  };
}
