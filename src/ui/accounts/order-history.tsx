import { Flex } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import type { Order } from '#api/schema.d.ts';
import { orderPath } from '#domain/shared/links.ts';
import { toMillimes } from '#domain/shared/money.ts';
import type { Texts } from '#domain/texts/texts.ts';
import { myOrdersQuery, ORDERS_PER_PAGE } from '#machines/orders/history.ts';
import { hasTag } from '#machines/orders/statuses.ts';
import { useIsOffline, useTexts } from '#ui/actors/app-context.ts';
import { useRequest } from '#ui/actors/use-request.ts';
import { Badge } from '#ui/kit/badge.tsx';
import { ButtonLink } from '#ui/kit/button-link.tsx';
import { DataTable, type Column } from '#ui/kit/data-table.tsx';
import { EmptyState } from '#ui/kit/empty-state.tsx';
import { ErrorState } from '#ui/kit/error-state.tsx';
import { Pagination } from '#ui/kit/pagination.tsx';
import { ReorderButton } from '#ui/orders/reorder-button.tsx';
import { StatusBadge } from '#ui/orders/status-badge.tsx';
import { HISTORY_PATH } from './history-path.ts';

function dayBadge(
  { status }: Order,
  instant: string | undefined,
  notYet: string,
  texts: Texts,
): ReactElement {
  const messages = texts.account.history;
  if (instant) return <Badge tone="success">{texts.formats.day(instant)}</Badge>;
  return <Badge>{hasTag(status, 'calledOff') ? messages.never : notYet}</Badge>;
}

function columnsIn(texts: Texts): Column<Order>[] {
  const messages = texts.account.history;
  return [
    {
      key: 'id',
      header: messages.id,
      kind: 'primary',
      cell: ({ number, status }) => (
        <Flex wrap="wrap" align="center" columnGap="2">
          <b>{messages.number(number)}</b> <StatusBadge status={status} />
        </Flex>
      ),
    },
    { key: 'date', header: messages.date, cell: ({ createdAt }) => texts.formats.day(createdAt) },
    {
      key: 'total',
      header: messages.total,
      cell: (order) => texts.formats.money(toMillimes(order.totalPrice), order.priceDecimals),
    },
    {
      key: 'paid',
      header: messages.paid,
      cell: (order) => dayBadge(order, order.paidAt, messages.notPaid, texts),
    },
    {
      key: 'delivered',
      header: messages.delivered,
      cell: (order) => dayBadge(order, order.deliveredAt, messages.notDelivered, texts),
    },
    {
      key: 'details',
      header: messages.details,
      kind: 'actions',
      cell: (order) => (
        <Flex
          wrap={{ base: 'wrap', lg: 'nowrap' }}
          justify="end"
          gap="2"
          flex="1"
          css={{ '& > *': { flexGrow: { base: 1, lg: 0 } } }}
        >
          {' '}
          <ButtonLink
            href={orderPath(order._id)}
            aria-label={messages.detailsOf(order.number)}
            variant="soft"
            size="sm"
          >
            {messages.details}
          </ButtonLink>
          <ReorderButton order={order} />
        </Flex>
      ),
    },
  ];
}

export function OrderHistory({ page }: { page: number }): ReactElement {
  const texts = useTexts();
  const messages = texts.account.history;
  const { data, failure, isLoading, reload } = useRequest(myOrdersQuery(page));
  const isOffline = useIsOffline();
  if (failure)
    return <ErrorState message={failure.messageIn(texts)} offline={isOffline} onRetry={reload} />;
  if (data?.total === 0) {
    return (
      <EmptyState
        illustration="parcel"
        title={messages.empty}
        action={<ButtonLink href="/shop">{texts.cartPage.goShopping}</ButtonLink>}
      >
        {messages.emptyHelp}
      </EmptyState>
    );
  }
  if (data?.rows.length === 0 && !isLoading) {
    return (
      <EmptyState
        illustration="lost"
        title={messages.pastTheEnd}
        action={<ButtonLink href={HISTORY_PATH}>{messages.firstPage}</ButtonLink>}
      />
    );
  }
  return (
    <>
      <DataTable
        caption={texts.account.profile.orders}
        columns={columnsIn(texts)}
        rows={data?.rows ?? []}
        rowKey={({ _id }) => _id}
        loading={isLoading}
        skeletonRows={3}
      />
      <Pagination
        page={page}
        pageCount={Math.ceil((data?.total ?? 0) / ORDERS_PER_PAGE)}
        hrefFor={(number) => `${HISTORY_PATH}&page=${number}`}
      />
    </>
  );
}
