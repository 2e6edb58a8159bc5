import type { ReactElement } from 'react';
import type { Failure } from '#domain/shared/failure.ts';
import { useIsOffline } from '#ui/actors/app-context.ts';
import { ErrorState } from '#ui/kit/error-state.tsx';

interface LoadFailureProps {
  failure: Failure;
  onRetry: () => void;
}

/** Asking again will not bring back what does not exist. */
export function LoadFailure({ failure, onRetry }: LoadFailureProps): ReactElement {
  const isOffline = useIsOffline();
  const retry = failure.status === 404 ? undefined : onRetry;
  return <ErrorState message={failure.message} offline={isOffline} onRetry={retry} />;
}
