import type { ReactElement } from 'react';
import type { CatalogueImport } from '#api/schema.d.ts';
import { importScreenMessages as messages } from '#domain/messages/import-screen.ts';
import { downloadRefusedRows } from '#machines/exchange/downloads.ts';
import { Alert } from '#ui/kit/alert.tsx';
import { SheetButton } from '../sheet-buttons.tsx';
import { Sentences } from './sentences.tsx';

export function Notes({ current: { notes } }: { current: CatalogueImport }): ReactElement | null {
  if (notes.length === 0) return null;
  return (
    <Alert title={messages.details.notes}>
      <Sentences of={notes} isBulleted />
    </Alert>
  );
}

interface RefusedRowsProps {
  current: CatalogueImport;
  title: (count: number) => string;
}

export function RefusedRows({ current, title }: RefusedRowsProps): ReactElement | null {
  const count = current.counts?.refusedRows ?? 0;
  if (count === 0) return null;
  return (
    <Alert
      tone="warning"
      title={title(count)}
      action={
        <SheetButton
          size="sm"
          texts={messages.downloads.refused}
          formats={messages.downloads.formats}
          download={(format) => downloadRefusedRows(current._id, format)}
        />
      }
    />
  );
}
