import type { ComponentProps, ReactElement } from 'react';
import type { OrderStatus } from '#api/schema.d.ts';
import { useTexts } from '#ui/actors/app-context.ts';
import { Badge } from '#ui/kit/badge.tsx';
import { STATUS_LOOKS } from './looks.ts';

type StatusBadgeProps = ComponentProps<typeof Badge> & { status: OrderStatus };

/** It names the status, unless it is given other words. */
export function StatusBadge({ status, children, ...rest }: StatusBadgeProps): ReactElement {
  const texts = useTexts();
  return (
    <Badge tone={STATUS_LOOKS[status].tone} {...rest}>
      {children ?? texts.orderPage.status[status]}
    </Badge>
  );
}
