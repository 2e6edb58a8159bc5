import { Stack, Text } from '@chakra-ui/react';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '#ui/actors/app-context.ts';
import { focusPanelHeading } from '#ui/effects/focus-panel-heading.ts';
import { Button } from '#ui/kit/button.tsx';
import type { ActionsProps } from './actions.ts';
import { EventDialog } from './event-dialog.tsx';
import { EventFailure } from './event-failure.tsx';

export function CustomerCancel({ snapshot, send }: ActionsProps): ReactElement {
  const messages = useTexts().orderPage.cancellation;
  const { order } = snapshot.context;
  return (
    <>
      <Stack gap="4" marginBlockStart="5" _empty={{ display: 'none' }}>
        <EventFailure snapshot={snapshot} />
        {order.nextEvents.includes('cancel') && (
          <Button
            variant="outline"
            size="sm"
            alignSelf={{ sm: 'end' }}
            icon={<X />}
            onClick={({ currentTarget }) => {
              focusPanelHeading(currentTarget);
              send({ type: 'event.chosen', draft: { type: 'cancel' } });
            }}
          >
            {messages.button}
          </Button>
        )}
      </Stack>
      <EventDialog
        {...{ snapshot, send }}
        type="cancel"
        tone="danger"
        title={messages.title(order.number)}
        action={messages.action}
        note={{ label: messages.reason }}
      >
        <Text>{messages.text}</Text>
      </EventDialog>
    </>
  );
}
