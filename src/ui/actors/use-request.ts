import { useEffect } from 'react';
import type { Failure } from '#domain/shared/failure.ts';
import { requestMachine, type Query } from '#machines/shared/request.ts';
import { useScreen } from './use-screen.ts';

export interface RequestView<Data> {
  /** The last answer. It stays while the next one loads, so that lists do not jump. */
  data: Data | undefined;
  failure: Failure | undefined;
  isLoading: boolean;
  reload: () => void;
}

/** Loads a query, and again each time that its key changes. */
export function useRequest<Data>(query: Query<Data>): RequestView<Data> {
  const [snapshot, send] = useScreen(requestMachine, { query });
  const isOutdated = snapshot.context.query.key !== query.key;

  useEffect(() => {
    if (isOutdated) send({ type: 'query.changed', query });
  }, [isOutdated, query, send]);

  return {
    // The machine serves every query, and holds only what this one's `load` answered.
    data: snapshot.context.data as Data | undefined,
    failure: snapshot.context.failure,
    isLoading: isOutdated || snapshot.hasTag('busy'),
    reload: () => {
      send({ type: 'reload.requested' });
    },
  };
}
