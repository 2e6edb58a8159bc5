import { chakra } from '@chakra-ui/react';
import { shallowEqual, useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { isSoldOut } from '#domain/cart/cart.ts';
import { useApp, useTexts } from '#ui/actors/app-context.ts';
import { focusPageHeading } from '#ui/effects/focus-page-heading.ts';
import { Alert } from '#ui/kit/alert.tsx';
import { Button } from '#ui/kit/button.tsx';

/** What the last look at the catalogue changed in the cart, and what it left to the shopper. */
export function CartNews(): ReactElement {
  return (
    <>
      <Changes />
      <SoldOutLines />
    </>
  );
}

function Changes(): ReactElement | null {
  const messages = useTexts().cartPage;
  const { cart } = useApp().actors;
  const changes = useSelector(cart, ({ context }) => context.changes);
  if (changes.length === 0) return null;
  const dismiss = (): void => {
    focusPageHeading();
    cart.send({ type: 'changes.dismissed' });
  };
  return (
    <Alert
      title={messages.changed}
      action={
        <Button variant="outline" size="sm" onClick={dismiss}>
          {messages.acknowledge}
        </Button>
      }
    >
      <chakra.ul display="grid" gap="1" marginBlockStart="1">
        {changes.map((change) => (
          <li key={change}>{change}</li>
        ))}
      </chakra.ul>
    </Alert>
  );
}

function SoldOutLines(): ReactElement | null {
  const messages = useTexts().cartPage;
  const { cart } = useApp().actors;
  const soldOut = useSelector(cart, ({ context }) => context.lines.filter(isSoldOut), shallowEqual);
  if (soldOut.length === 0) return null;
  const remove = (): void => {
    focusPageHeading();
    for (const { requestId } of soldOut) cart.send({ type: 'line.removed', requestId });
  };
  return (
    <Alert
      tone="warning"
      action={
        <Button variant="outline" size="sm" onClick={remove}>
          {messages.removeSoldOut}
        </Button>
      }
    >
      {messages.soldOutHelp}
    </Alert>
  );
}
