import { chakra } from '@chakra-ui/react';
import { CircleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

export interface Notes {
  error?: string | null;
  hint?: ReactNode;
}

/** The ids of the notes that `FieldNotes` draws, for the control's `aria-describedby`. */
export function describedBy(id: string, { error, hint }: Notes): string | undefined {
  return [error && `${id}-error`, hint && `${id}-hint`].filter(Boolean).join(' ') || undefined;
}

export function FieldNotes({ id, error, hint }: Notes & { id: string }): ReactElement {
  return (
    <>
      {error && (
        <chakra.p
          id={`${id}-error`}
          display="flex"
          gap="1.5"
          marginBlockStart="1.5"
          textStyle="small"
          fontWeight="medium"
          color="danger.fg"
          overflowWrap="anywhere"
          _icon={{ marginBlockStart: '0.5' }}
        >
          <CircleAlert size={16} />
          {error}
        </chakra.p>
      )}
      {hint && (
        <chakra.p id={`${id}-hint`} marginBlockStart="1.5" textStyle="small" color="fg.muted">
          {hint}
        </chakra.p>
      )}
    </>
  );
}
