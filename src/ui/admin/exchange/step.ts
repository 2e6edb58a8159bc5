import type { CatalogueImport } from '#api/schema.d.ts';
import type { ImportContext, ImportEvent } from '#machines/exchange/context.ts';

export interface StepProps {
  context: ImportContext;
  send: (event: ImportEvent) => void;
}

/** For the steps that come once the server holds the sheet. */
export interface ImportProps extends StepProps {
  current: CatalogueImport;
}
