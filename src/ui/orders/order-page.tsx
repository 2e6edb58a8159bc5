import { chakra } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { worksTheDesk } from '#domain/accounts/roles.ts';
import { orderQuery } from '#machines/orders/history.ts';
import { useIsOffline, useTexts, useUser } from '#ui/actors/app-context.ts';
import { useRequest } from '#ui/actors/use-request.ts';
import { ButtonLink } from '#ui/kit/button-link.tsx';
import { Columns } from '#ui/kit/columns.tsx';
import { EmptyState } from '#ui/kit/empty-state.tsx';
import { ErrorState } from '#ui/kit/error-state.tsx';
import { Page } from '#ui/kit/page.tsx';
import { Skeleton } from '#ui/kit/skeleton.tsx';
import { OrderDetails } from './order-details.tsx';

/** What the server shows depends on who asks, so nothing that was read outlives its reader. */
export default function OrderPage({ id }: { id: string }): ReactElement {
  const user = useUser();
  return <OrderLoader key={JSON.stringify([user?._id, worksTheDesk(user)])} id={id} />;
}

function OrderLoader({ id }: { id: string }): ReactElement {
  const texts = useTexts();
  const messages = texts.orderPage;
  const { data: order, failure, reload } = useRequest(orderQuery(id));
  const isOffline = useIsOffline();
  if (order) return <OrderDetails loaded={order} />;
  if (failure === undefined) return <OrderSkeleton />;
  return (
    <Page title={messages.loadingTitle} heading={null}>
      {failure.status === 404 ? (
        <EmptyState
          illustration="lost"
          title={failure.messageIn(texts)}
          titleAs="h1"
          action={<ButtonLink href="/shop">{messages.toShop}</ButtonLink>}
        >
          {messages.unknownHelp}
        </EmptyState>
      ) : (
        <ErrorState
          titleAs="h1"
          message={failure.messageIn(texts)}
          offline={isOffline}
          onRetry={reload}
        />
      )}
    </Page>
  );
}

function OrderSkeleton(): ReactElement {
  const texts = useTexts();
  const messages = texts.orderPage;
  const back = useUser() && { href: '/shop', label: messages.toShop };
  return (
    <Page
      title={messages.loadingTitle}
      back={back}
      intro={<chakra.span role="status">{texts.kit.loading}</chakra.span>}
    >
      <Columns aside={<Skeleton blockSize="72" borderRadius="xl" />}>
        <Skeleton blockSize="48" borderRadius="xl" />
        <Skeleton blockSize="64" borderRadius="xl" />
      </Columns>
    </Page>
  );
}
