import { Flex } from '@chakra-ui/react';
import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { useApp, useTexts } from '#ui/actors/app-context.ts';
import { Alert } from '#ui/kit/alert.tsx';
import { Button } from '#ui/kit/button.tsx';
import { Panel } from '#ui/kit/panel.tsx';
import { Spinner } from '#ui/kit/spinner.tsx';

/** The line that a cart link asks for, while it is not in the cart yet. */
export function LinkStatus(): ReactElement | null {
  const texts = useTexts();
  const messages = texts.cartPage;
  const { cart } = useApp().actors;
  const isAdding = useSelector(cart, (snapshot) => snapshot.hasTag('adding'));
  const failure = useSelector(cart, (snapshot) =>
    snapshot.matches({ link: 'failed' }) ? snapshot.context.failure : undefined,
  );
  if (isAdding) {
    return (
      <Panel role="status" display="flex" alignItems="center" gap="3" color="fg.muted">
        <Spinner />
        {messages.adding}
      </Panel>
    );
  }
  if (failure === undefined) return null;
  const choices = (
    <Flex wrap="wrap" gap="2">
      <Button
        size="sm"
        onClick={() => {
          cart.send({ type: 'link.retried' });
        }}
      >
        {texts.kit.retry}
      </Button>
      <Button
        size="sm"
        variant="outline"
        onClick={() => {
          cart.send({ type: 'link.abandoned' });
        }}
      >
        {texts.kit.cancel}
      </Button>
    </Flex>
  );
  return (
    <Alert tone="danger" title={messages.linkFailed} action={choices}>
      {failure.messageIn(texts)}
    </Alert>
  );
}
