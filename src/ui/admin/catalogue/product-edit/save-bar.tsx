import type { ReactElement } from 'react';
import { adminProductMessages as messages } from '#domain/messages/admin-product.ts';
import { hasErrors } from '#domain/shared/failure.ts';
import { Button } from '#ui/kit/button.tsx';
import type { Tone } from '#ui/theme/colors.ts';
import { StatusBar } from '../../status-bar.tsx';
import type { Editor } from './editor.ts';

const TONES = {
  untouched: 'neutral',
  unsaved: 'warning',
  needsCategory: 'warning',
  refused: 'danger',
  unconfirmed: 'warning',
  outdated: 'warning',
  awaitingUploads: 'brand',
  saving: 'brand',
  saved: 'success',
} as const satisfies Record<keyof typeof messages.status, Tone>;

function statusOf({ snapshot, form, errors, unanswered }: Editor): keyof typeof TONES {
  if (snapshot.matches({ open: { form: { editing: 'awaitingUploads' } } }))
    return 'awaitingUploads';
  if (snapshot.hasTag('busy')) return 'saving';
  if (unanswered?.form === form) return 'unconfirmed';
  if (snapshot.matches({ open: { form: { editing: 'outdated' } } })) return 'outdated';
  if (form.category.length === 0) return 'needsCategory';
  if (hasErrors(errors) || snapshot.matches({ open: { form: { editing: 'refused' } } }))
    return 'refused';
  if (snapshot.hasTag('unsaved')) return 'unsaved';
  return snapshot.matches({ open: { form: { editing: 'saved' } } }) ? 'saved' : 'untouched';
}

export function SaveBar({ editor }: { editor: Editor }): ReactElement {
  const status = statusOf(editor);
  // It only looks disabled: pressing it leads to the missing category.
  const blockedLook = status === 'needsCategory' && ({ variant: 'soft', tone: 'neutral' } as const);
  return (
    <StatusBar tone={TONES[status]} status={messages.status[status]}>
      <Button type="submit" loading={editor.snapshot.hasTag('busy')} {...blockedLook}>
        {messages.submit}
      </Button>
    </StatusBar>
  );
}
