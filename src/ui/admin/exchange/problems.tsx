import type { ReactElement } from 'react';
import { importScreenMessages } from '#domain/messages/import-screen.ts';
import type { ImportContext } from '#machines/exchange/context.ts';
import { Alert } from '#ui/kit/alert.tsx';
import { Sentences } from './sentences.tsx';

const messages = importScreenMessages.files;
const MAX_SHOWN = 10;

export function Problem({ context }: { context: ImportContext }): ReactElement | null {
  return context.problem === undefined ? null : <Alert tone="danger">{context.problem}</Alert>;
}

export function SetAside({ context }: { context: ImportContext }): ReactElement | null {
  const { setAside } = context;
  if (setAside.length === 0) return null;
  const hidden = setAside.length - MAX_SHOWN;
  return (
    <Alert tone="warning" title={messages.setAside(setAside.length)}>
      <Sentences
        isBulleted
        of={[...setAside.slice(0, MAX_SHOWN), hidden > 0 && messages.more(hidden)]}
      />
    </Alert>
  );
}
