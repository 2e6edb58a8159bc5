import type {
  StatementImportContext,
  StatementImportEvent,
} from '#machines/books/statement-import-setup.ts';

export interface StepProps {
  context: StatementImportContext;
  send: (event: StatementImportEvent) => void;
}
