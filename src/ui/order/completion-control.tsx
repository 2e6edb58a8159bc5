import { Stack } from '@chakra-ui/react';
import { PackageCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import type { SnapshotFrom } from 'xstate';
import { orderPageMessages } from '#domain/messages/order-page.ts';
import type { orderCompletionMachine } from '#machines/order-completion.ts';
import { Alert } from '#ui/kit/alert.tsx';
import { Button } from '#ui/kit/button.tsx';

const messages = orderPageMessages.completion;

interface CompletionControlProps {
  completion: SnapshotFrom<typeof orderCompletionMachine>;
  onRequest: () => void;
}

export function CompletionControl({ completion, onRequest }: CompletionControlProps): ReactElement {
  const { failure } = completion.context;
  const isHalfDone = completion.matches('paid') || completion.matches('deliverFailed');
  return (
    <Stack gap="4" marginBlockStart="6" paddingBlockStart="5" borderBlockStartWidth="1px">
      {failure && (
        <Alert tone="danger" title={isHalfDone ? messages.deliverFailed : messages.payFailed}>
          {failure.message}
        </Alert>
      )}
      <Button
        alignSelf={{ md: 'start' }}
        icon={<PackageCheck />}
        loading={completion.hasTag('busy')}
        // Unlike `disabled`, this leaves the keyboard's focus on the button that was just pressed.
        aria-disabled={completion.matches('completed')}
        onClick={completion.matches('completed') ? undefined : onRequest}
      >
        {isHalfDone ? messages.finish : messages.action}
      </Button>
    </Stack>
  );
}
