import type { ReactElement } from 'react';
import { orderListMessages } from '#domain/messages/order-list.ts';
import { exportOrders, type ExportScope } from '#machines/orders/desk/export.ts';
import { SheetButton } from '../sheet-buttons.tsx';

const text = orderListMessages.export;

export function ExportButton({
  scope,
  count,
}: {
  scope: ExportScope;
  count: number;
}): ReactElement {
  const explanation = scope.numbers === undefined ? text.list : text.selection;
  return (
    <SheetButton
      size="sm"
      disabled={count === 0}
      texts={{ open: text.open, title: text.title(count), text: explanation }}
      formats={text.formats}
      download={(format) => exportOrders(scope, format)}
    />
  );
}
