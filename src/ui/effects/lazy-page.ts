import { lazy, type ComponentType, type LazyExoticComponent } from 'react';

const CHUNK_TIME_LIMIT = 120_000;

/** A browser may wait for ever on a stalled module. Failing leads to the page that offers a way out. */
export function withinTimeLimit<Module>(loading: Promise<Module>): Promise<Module> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(new Error('Loading the page timed out'));
    }, CHUNK_TIME_LIMIT);
    void loading.then(resolve, reject).finally(() => {
      clearTimeout(timer);
    });
  });
}

export function lazyPage<Props>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): LazyExoticComponent<ComponentType<Props>> {
  return lazy(() => withinTimeLimit(load()));
}
