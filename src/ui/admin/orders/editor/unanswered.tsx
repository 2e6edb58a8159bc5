import type { ReactElement } from 'react';
import { orderEditorMessages as messages } from '#domain/messages/order-editor.ts';
import { useDisclosure } from '#ui/actors/use-disclosure.ts';
import { Alert } from '#ui/kit/alert.tsx';
import { Button } from '#ui/kit/button.tsx';
import { ConfirmDialog } from '#ui/kit/confirm-dialog.tsx';

export function Unanswered({ onGiveUp }: { onGiveUp: () => void }): ReactElement {
  const question = useDisclosure();
  return (
    <>
      <Alert
        tone="danger"
        title={messages.unanswered}
        action={
          <Button variant="ghost" size="sm" onClick={question.toggle}>
            {messages.giveUp}
          </Button>
        }
      >
        {messages.unansweredHelp}
      </Alert>
      <ConfirmDialog
        open={question.isOpen}
        tone="danger"
        title={messages.giveUpQuestion}
        confirmLabel={messages.giveUp}
        cancelLabel={messages.keepEntry}
        onConfirm={onGiveUp}
        onCancel={question.dismiss}
      >
        {messages.giveUpText}
      </ConfirmDialog>
    </>
  );
}
