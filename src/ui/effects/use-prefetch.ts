import { useEffect } from 'react';
import { callsAhead } from '#domain/shared/first-calls.ts';
import type { App } from '#machines/app.ts';
import { useApp } from '#ui/actors/app-context.ts';
import { watchIntent } from './intent.ts';

/** Fetches the code and the first data of a link that is about to be followed. */
export function usePrefetch(loadScreen: (location: string, app: App) => Promise<void>): void {
  const app = useApp();
  useEffect(() => {
    const watching = new AbortController();
    watchIntent((location) => {
      void loadScreen(location, app);
      for (const call of callsAhead(location)) void app.answers?.prefetch(call);
    }, watching.signal);
    return () => {
      watching.abort();
    };
  }, [app, loadScreen]);
}
