import type { ReactElement } from 'react';
import { useTexts } from '#ui/actors/app-context.ts';
import { ButtonLink } from '#ui/kit/button-link.tsx';
import { EmptyState } from '#ui/kit/empty-state.tsx';
import { Page } from '#ui/kit/page.tsx';

export function NotFoundPage(): ReactElement {
  const text = useTexts().layout.notFound;
  return (
    <Page title={text.title} heading={null}>
      <EmptyState
        illustration="lost"
        title={text.title}
        titleAs="h1"
        action={
          <>
            <ButtonLink href="/shop">{text.toShop}</ButtonLink>
            <ButtonLink href="/" variant="outline">
              {text.toHome}
            </ButtonLink>
          </>
        }
      >
        {text.text}
      </EmptyState>
    </Page>
  );
}
