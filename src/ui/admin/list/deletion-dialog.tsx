import type { ReactElement } from 'react';
import type { CommandView } from '#ui/actors/use-command.ts';
import { focusPageHeading } from '#ui/effects/focus-page-heading.ts';
import { ConfirmDialog } from '#ui/kit/confirm-dialog.tsx';

export function DeletionDialog({ command }: { command: CommandView }): ReactElement {
  const { confirmation } = command;
  return (
    <ConfirmDialog
      open={confirmation !== undefined}
      tone="danger"
      title={confirmation?.title ?? ''}
      confirmLabel={confirmation?.action ?? ''}
      onConfirm={() => {
        command.confirm();
        // Once closed, the dialog gives the focus back to a button whose row is about to go.
        requestAnimationFrame(focusPageHeading);
      }}
      onCancel={command.cancel}
    >
      {confirmation?.text}
    </ConfirmDialog>
  );
}
