import { useEffect } from 'react';
import { callsAhead } from '#domain/shared/first-calls.ts';
import { useApp } from '#ui/actors/app-context.ts';
import { watchIntent } from './intent.ts';

/** Fetches the code and the first data of a link that is about to be followed. */
export function usePrefetch(loadScreen: (location: string) => Promise<void>): void {
  const { answers } = useApp();
  useEffect(() => {
    const watching = new AbortController();
    watchIntent((location) => {
      void loadScreen(location);
      for (const call of callsAhead(location)) void answers?.prefetch(call);
    }, watching.signal);
    return () => {
      watching.abort();
    };
  }, [answers, loadScreen]);
}
