import type { ReactElement } from 'react';
import { useTexts } from '#ui/actors/app-context.ts';
import { useLeaveGuard } from '#ui/actors/use-leave-guard.ts';
import { ConfirmDialog } from './confirm-dialog.tsx';

/** Asks before the page is left, for as long as `when` holds. */
export function LeaveGuard({ when }: { when: boolean }): ReactElement {
  const messages = useTexts().leaveGuard;
  const { isAsking, leave, stay } = useLeaveGuard(when);
  return (
    <ConfirmDialog
      open={isAsking}
      title={messages.title}
      tone="danger"
      confirmLabel={messages.leave}
      cancelLabel={messages.stay}
      onConfirm={leave}
      onCancel={stay}
    >
      {messages.text}
    </ConfirmDialog>
  );
}
