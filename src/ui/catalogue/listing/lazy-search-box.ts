import { lazyPage } from '#ui/effects/lazy-page.ts';

export const LazySearchBox = lazyPage(async () => ({
  default: (await import('./search-box.tsx')).SearchBox,
}));

export function preloadSearchBox(): void {
  void LazySearchBox.preload(undefined);
}
