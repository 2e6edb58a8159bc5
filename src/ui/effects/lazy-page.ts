import {
  createElement,
  use,
  type ComponentType,
  type FunctionComponent,
  type ReactElement,
} from 'react';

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

/** A component whose code comes apart. Once that is preloaded, it is drawn without suspending. */
export type LazyPage<Props> = FunctionComponent<Props> & { preload: () => Promise<void> };

export function lazyPage<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): LazyPage<Props> {
  let loaded: ComponentType<Props> | undefined;
  let loading: Promise<ComponentType<Props>> | undefined;
  const fetchCode = async (): Promise<ComponentType<Props>> =>
    (loaded = (await withinTimeLimit(load())).default);

  function Page(props: Props): ReactElement {
    // React asks that a component which has suspended on a promise goes on reading it.
    const code = loading === undefined ? loaded : undefined;
    return createElement(code ?? use((loading ??= fetchCode())), props);
  }
  // A failure is shown when the page is opened, not while a pointer passes by.
  const preload = (): Promise<void> => fetchCode().then(ignore, ignore);
  return Object.assign(Page, { preload });
}

function ignore(): void {
  return undefined;
}
