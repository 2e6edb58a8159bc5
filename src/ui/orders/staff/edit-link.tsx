import { Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Order } from '#api/schema.d.ts';
import { orderChannelMessages as messages } from '#domain/messages/order-channels.ts';
import { orderEditPath } from '#domain/shared/admin-links.ts';
import { isCorrectable } from '#machines/orders/statuses.ts';
import { ButtonLink } from '#ui/kit/button-link.tsx';

/** For those who work the desk. */
export function EditLink({ order }: { order: Order }): ReactElement | null {
  if (!isCorrectable(order)) return null;
  return (
    <ButtonLink href={orderEditPath(order._id)} variant="outline" icon={<Pencil />}>
      {messages.edit}
    </ButtonLink>
  );
}
