import type { ReactElement } from 'react';
import { useTexts } from '#ui/actors/app-context.ts';
import { ButtonLink } from '#ui/kit/button-link.tsx';
import { EmptyState } from '#ui/kit/empty-state.tsx';

export function EmptyCart(): ReactElement {
  const messages = useTexts().cartPage;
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
