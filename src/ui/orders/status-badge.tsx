import type { ComponentProps, ReactElement } from 'react';
import type { OrderStatus } from '#api/schema.d.ts';
import { useTexts } from '#ui/actors/app-context.ts';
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

type StatusBadgeProps = ComponentProps<typeof Badge> & { status: OrderStatus };

/** It names the status, unless it is given other words. */
export function StatusBadge({ status, children, ...rest }: StatusBadgeProps): ReactElement {
  const texts = useTexts();
  return (
    <Badge tone={TONES[status]} {...rest}>
      {children ?? texts.orderPage.status[status]}
    </Badge>
  );
}
