import type { ReactElement } from 'react';
import { LONE_SIZE } from '#domain/catalogue/product.ts';
import { SHARED_SHELF } from '#domain/stock/movements.ts';
import { Badge } from '#ui/kit/badge.tsx';

export function SizeBadge({ size }: { size: string }): ReactElement | null {
  if (size === SHARED_SHELF || size === LONE_SIZE) return null;
  return (
    <Badge dir="auto" whiteSpace="normal">
      {size}
    </Badge>
  );
}
