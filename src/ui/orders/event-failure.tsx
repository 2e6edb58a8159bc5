import type { ReactElement } from 'react';
import { Alert } from '#ui/kit/alert.tsx';
import type { ActionsProps } from './actions.ts';

/** Why the last event failed, when no dialog is left to say so. */
export function EventFailure({ snapshot }: Pick<ActionsProps, 'snapshot'>): ReactElement | null {
  const { failure } = snapshot.context;
  if (failure === undefined || !snapshot.matches('idle')) return null;
  return <Alert tone="danger">{failure.message}</Alert>;
}
