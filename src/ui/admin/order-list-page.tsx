import { chakra } from '@chakra-ui/react';
import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Order } from '#api/schema.d.ts';
import { formatDay } from '#domain/dates.ts';
import { orderPath } from '#domain/links.ts';
import { adminMessages } from '#domain/messages/admin.ts';
import { formatMoney, toMillimes } from '#domain/money.ts';
import { orderList } from '#machines/admin/orders.ts';
import { Badge } from '#ui/kit/badge.tsx';
import { ButtonLink } from '#ui/kit/button-link.tsx';
import type { Column } from '#ui/kit/data-table.tsx';
import { Page } from '#ui/kit/page.tsx';
import { AdminList } from './list/admin-list.tsx';
import { useAdminList } from './list/use-admin-list.ts';

const messages = adminMessages.orders;

function Step({ doneAt }: { doneAt: string | undefined }): ReactElement {
  if (doneAt === undefined) return <Badge tone="warning">{adminMessages.no}</Badge>;
  return (
    <Badge tone="success">
      <Check />
      {formatDay(doneAt)}
    </Badge>
  );
}

const COLUMNS: Column<Order>[] = [
  { key: 'number', header: adminMessages.id, cell: ({ number }) => messages.number(number) },
  {
    key: 'user',
    header: messages.customer,
    kind: 'primary',
    cell: ({ user }) => (
      <chakra.bdi lineClamp={3} inlineSize="fit">
        {user?.name}
      </chakra.bdi>
    ),
  },
  {
    key: 'date',
    header: messages.date,
    cell: ({ createdAt }) => <chakra.span whiteSpace="nowrap">{formatDay(createdAt)}</chakra.span>,
  },
  {
    key: 'total',
    header: messages.total,
    align: 'end',
    cell: ({ totalPrice, priceDecimals }) => (
      <chakra.span fontWeight="bold">
        {formatMoney(toMillimes(totalPrice), priceDecimals)}
      </chakra.span>
    ),
  },
  { key: 'paid', header: messages.paid, cell: ({ paidAt }) => <Step doneAt={paidAt} /> },
  {
    key: 'delivered',
    header: messages.delivered,
    cell: ({ deliveredAt }) => <Step doneAt={deliveredAt} />,
  },
  {
    key: 'actions',
    header: adminMessages.actions,
    kind: 'actions',
    cell: ({ _id, number }) => (
      <ButtonLink
        href={orderPath(_id)}
        variant="soft"
        size="sm"
        aria-label={messages.detailsOf(number)}
      >
        {messages.details}
      </ButtonLink>
    ),
  },
];

export default function OrderListPage(): ReactElement {
  const list = useAdminList(orderList);
  return (
    <Page title={messages.title}>
      <AdminList list={list} columns={COLUMNS} texts={messages} />
    </Page>
  );
}
