import type { ReactElement } from 'react';
import { SHOP_PATH } from '#domain/catalogue/listing.ts';
import { useIsOffline, useTexts } from '#ui/actors/app-context.ts';
import { ButtonLink } from '#ui/kit/button-link.tsx';
import { EmptyState } from '#ui/kit/empty-state.tsx';
import { ErrorState } from '#ui/kit/error-state.tsx';
import { Page } from '#ui/kit/page.tsx';
import type { ProductProps } from './product-props.ts';

export function LoadFailure({ snapshot, send }: Omit<ProductProps, 'product'>): ReactElement {
  const texts = useTexts();
  const text = texts.product;
  const isOffline = useIsOffline();
  const title = snapshot.context.failure?.messageIn(texts) ?? text.failed;
  const isMissing = snapshot.matches({ failed: 'missing' });
  const wayOut = (
    <ButtonLink href={SHOP_PATH} variant={isMissing ? 'solid' : 'outline'}>
      {text.seeShop}
    </ButtonLink>
  );
  return (
    <Page title={title} heading={null}>
      {isMissing ? (
        <EmptyState illustration="lost" title={title} titleAs="h1" action={wayOut}>
          {text.missing}
        </EmptyState>
      ) : (
        <ErrorState
          title={title}
          titleAs="h1"
          message={text.failed}
          offline={isOffline}
          action={wayOut}
          onRetry={() => {
            send({ type: 'retry.requested' });
          }}
        />
      )}
    </Page>
  );
}
