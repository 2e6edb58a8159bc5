import type { ReactElement } from 'react';
import { useTexts } from '#ui/actors/app-context.ts';
import { Alert } from '#ui/kit/alert.tsx';
import type { ActionsProps } from './actions.ts';

/** Why the last event failed, when no dialog is left to say so. */
export function EventFailure({ snapshot }: Pick<ActionsProps, 'snapshot'>): ReactElement | null {
  const texts = useTexts();
  const { failure } = snapshot.context;
  if (failure === undefined || !snapshot.matches('idle')) return null;
  return <Alert tone="danger">{failure.messageIn(texts)}</Alert>;
}
