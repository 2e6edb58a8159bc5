import { Flex } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import type { Order } from '#api/schema.d.ts';
import { orderEditorMessages as messages } from '#domain/messages/order-editor.ts';
import { cardQuery } from '#machines/orders/desk/call.ts';
import { useRequest } from '#ui/actors/use-request.ts';
import { Alert } from '#ui/kit/alert.tsx';
import { DuplicateLink } from '../desk/record-badges.tsx';

/** A reload forgets the key of an order whose answer was lost, so it may have been typed twice. */
export function DuplicateWarning({ order }: { order: Order }): ReactElement | null {
  const { data: card } = useRequest(cardQuery(order._id, order.history.length));
  if (!card?.duplicates.length) return null;
  return (
    <Alert tone="warning" title={messages.likelyDuplicate}>
      {messages.likelyDuplicateHelp}
      <Flex wrap="wrap" columnGap="4">
        {card.duplicates.map((duplicate) => (
          <DuplicateLink key={duplicate._id} {...duplicate} />
        ))}
      </Flex>
    </Alert>
  );
}
