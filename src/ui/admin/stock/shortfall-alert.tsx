import { chakra, Flex, type HTMLChakraProps } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import type { Order, ShortOrder } from '#api/schema.d.ts';
import { stockMessages } from '#domain/messages/stock.ts';
import { orderPath } from '#domain/shared/links.ts';
import { shelfName, shelfOf } from '#domain/stock/shelf-list.ts';
import { shortfallsQuery } from '#machines/stock/queries.ts';
import { useRequest } from '#ui/actors/use-request.ts';
import { Alert } from '#ui/kit/alert.tsx';
import { TextLink } from '#ui/kit/text-link.tsx';

const text = stockMessages.shortfalls;

export function ShortOrders({ orders }: { orders: ShortOrder[] }): ReactElement {
  return (
    <Flex wrap="wrap" columnGap="4">
      {orders.map(({ _id, number, missing }) => (
        <TextLink key={_id} href={orderPath(_id)} standalone>
          {text.order(number, missing)}
        </TextLink>
      ))}
    </Flex>
  );
}

interface ShortfallAlertProps extends Pick<HTMLChakraProps<'div'>, 'marginBlockEnd'> {
  /** By default, all orders. */
  order?: Order;
}

/** What a count did not find of the goods that are ordered. */
export function ShortfallAlert({ order, ...spacing }: ShortfallAlertProps): ReactElement | null {
  const { data } = useRequest(shortfallsQuery(order));
  if (!data || data.total === 0) return null;
  return (
    <Alert tone="warning" title={order ? text.ofOrder : text.title} {...spacing}>
      <chakra.ul marginBlock="2">
        {data.rows.map((shortfall) => {
          const own = shortfall.orders.find(({ _id }) => _id === order?._id);
          return (
            <li key={shelfOf(shortfall)}>
              <bdi>{shelfName(shortfall)}</bdi>
              {text.lacks((own ?? shortfall).missing)}
              {!order && <ShortOrders orders={shortfall.orders} />}
            </li>
          );
        })}
        {data.total > data.rows.length && <li>{text.more(data.total - data.rows.length)}</li>}
      </chakra.ul>
      <p>{text.hint}</p>
    </Alert>
  );
}
