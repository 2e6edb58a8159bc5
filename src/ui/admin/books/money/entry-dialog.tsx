import type { ReactElement, ReactNode } from 'react';
import type { Writing } from '#machines/books/money-forms.ts';
import { useApp } from '#ui/actors/app-context.ts';
import { useDisclosure } from '#ui/actors/use-disclosure.ts';
import { Button } from '#ui/kit/button.tsx';
import { Dialog } from '#ui/kit/dialog.tsx';

interface EntryDialogProps {
  action: string;
  title: string;
  variant: 'outline' | 'ghost';
  /** Reads again the list that holds the button. */
  reload: () => void;
  children: (writing: Writing) => ReactNode;
}

/** A button, and the dialog in which it has a new entry written. */
export function EntryDialog(props: EntryDialogProps): ReactElement {
  const { action, title, variant, reload, children } = props;
  const { ids } = useApp();
  const { isOpen, toggle, dismiss } = useDisclosure();
  // Even without a success: the entry may be written, and only its answer lost.
  const close = (): void => {
    dismiss();
    reload();
  };
  return (
    <>
      <Button size="sm" variant={variant} aria-label={title} flexShrink={0} onClick={toggle}>
        {action}
      </Button>
      <Dialog open={isOpen} title={title} onClose={close}>
        {isOpen && children({ key: ids.idempotencyKey(), onWritten: close, onOutdated: reload })}
      </Dialog>
    </>
  );
}
