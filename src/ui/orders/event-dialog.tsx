import { useId, type ReactElement, type ReactNode } from 'react';
import type { OrderEventType } from '#api/schema.d.ts';
import { useTexts } from '#ui/actors/app-context.ts';
import { Button } from '#ui/kit/button.tsx';
import { Dialog } from '#ui/kit/dialog.tsx';
import { Form } from '#ui/kit/form.tsx';
import { TextAreaField } from '#ui/kit/text-area-field.tsx';
import type { ActionsProps } from './actions.ts';

interface EventDialogProps extends ActionsProps {
  type: OrderEventType;
  title: string;
  action: string;
  tone?: 'danger';
  note: { label: string; hint?: string };
  children: ReactNode;
}

/** Open from the choice of its event until the server has applied it. */
export function EventDialog(props: EventDialogProps): ReactElement {
  const texts = useTexts();
  const messages = texts.orderPage;
  const { snapshot, send, type, title, action, tone, note, children } = props;
  const { draft, failure, attempts } = snapshot.context;
  const formId = useId();
  const isBusy = snapshot.hasTag('busy');
  const dismiss = (): void => {
    send({ type: 'dialog.dismissed' });
  };
  return (
    <Dialog
      open={draft.type === type && !snapshot.matches('idle')}
      title={title}
      onClose={dismiss}
      footer={
        <>
          <Button variant="outline" onClick={dismiss}>
            {messages.goBack}
          </Button>
          <Button type="submit" form={formId} tone={tone} loading={isBusy}>
            {action}
          </Button>
        </>
      }
    >
      <Form
        id={formId}
        gap="4"
        busy={isBusy}
        error={isBusy ? undefined : failure?.messageIn(texts)}
        refusals={failure && !isBusy ? attempts : 0}
        onSubmit={() => {
          send({ type: 'dialog.confirmed' });
        }}
      >
        {children}
        <TextAreaField
          {...note}
          name="note"
          optional
          rows={2}
          maxLength={1000}
          value={draft.note ?? ''}
          onChange={(text) => {
            send({ type: 'draft.changed', changes: { note: text } });
          }}
        />
      </Form>
    </Dialog>
  );
}
