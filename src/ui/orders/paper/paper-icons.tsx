import { FileText, ListChecks, Tag, Truck } from 'lucide-react';
import type { ReactElement } from 'react';
import type { PaperKind } from '#api/schema.d.ts';

export const PAPER_ICONS: Record<PaperKind, ReactElement> = {
  picking: <ListChecks />,
  labels: <Tag />,
  manifest: <Truck />,
  invoices: <FileText />,
};
