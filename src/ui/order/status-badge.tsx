import type { ReactElement } from 'react';
import type { OrderStatus } from '#api/schema.d.ts';
import { orderPageMessages } from '#domain/messages/order-page.ts';
import { Badge } from '#ui/kit/badge.tsx';
import type { Tone } from '#ui/theme/colors.ts';

const TONES: Record<OrderStatus, Tone> = {
  new: 'warning',
  confirmed: 'brand',
  shipped: 'brand',
  paid: 'success',
  delivered: 'success',
  cancelled: 'neutral',
  refused: 'danger',
  returned: 'neutral',
};

export function StatusBadge({ status }: { status: OrderStatus }): ReactElement {
  return <Badge tone={TONES[status]}>{orderPageMessages.status[status]}</Badge>;
}
