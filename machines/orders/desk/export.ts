import type { operations } from '#api/schema.d.ts';
import { orderListMessages } from '#domain/messages/order-list.ts';
import { formatDay } from '#domain/shared/dates.ts';
import type { SheetFormat } from '#domain/shared/sheet-files.ts';
import { dataOf } from '#machines/shared/answers.ts';
import type { Command } from '#machines/shared/command.ts';

const text = orderListMessages.export;

type ExportQuery = NonNullable<operations['exportOrders']['parameters']['query']>;
export type ExportScope = Omit<ExportQuery, 'format'>;

export function exportOrders(scope: ExportScope, format: SheetFormat): Command<Blob> {
  const query = { ...scope, format };
  return {
    run: ({ api }) => dataOf(api.GET('/api/orders/export', { params: { query }, parseAs: 'blob' })),
    conclude: (file, { clock, files, notify }) => {
      files.save(`${text.fileName(formatDay(clock.now()))}.${format}`, file);
      notify({ tone: 'success', text: text.done });
    },
  };
}
