import type { ReactElement } from 'react';
import { cartPageMessages as messages } from '#domain/messages/cart-page.ts';
import { ButtonLink } from '#ui/kit/button-link.tsx';
import { EmptyState } from '#ui/kit/empty-state.tsx';

export function EmptyCart(): ReactElement {
  return (
    <EmptyState
      illustration="basket"
      title={messages.empty}
      action={
        <ButtonLink href="/shop" size="lg">
          {messages.goShopping}
        </ButtonLink>
      }
    >
      {messages.emptyHelp}
    </EmptyState>
  );
}
