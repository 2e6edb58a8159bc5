import { assign, fromPromise, setup } from 'xstate';
import type { StatementPreview, StatementReport } from '#api/schema.d.ts';
import {
  MAX_STATEMENT_BYTES,
  toMappingQuery,
  withColumn,
  type ColumnUse,
  type StatementMapping,
} from '#domain/books/statement-columns.ts';
import { hasNewLines } from '#domain/books/statement-lines.ts';
import { sheetMessages } from '#domain/messages/sheets.ts';
import { statementMessages as messages } from '#domain/messages/statements.ts';
import { toFailure } from '#domain/shared/failure.ts';
import { formatAmount, toMillimes } from '#domain/shared/money.ts';
import { isBlank } from '#domain/shared/text.ts';
import { parseSignedPrice } from '#domain/shared/typed-numbers.ts';
import type { Services } from '#machines/ports.ts';
import { dataOf } from '#machines/shared/answers.ts';
import { bookOnce } from './money-writes.ts';

export interface StatementImportContext {
  app: Services;
  courier: string;
  file?: File;
  /** One for each file, so that no second try can record a second payment. */
  key?: string;
  /** The owner's own choice of columns. Without one, the server recalls or guesses them. */
  chosen?: StatementMapping;
  preview?: StatementPreview;
  /** As typed. Until then, it is what the statement adds up to. */
  received?: string;
  report?: StatementReport;
  problem?: { about: 'courier' | 'file' | 'received' | 'call'; message: string };
}

export type StatementImportEvent =
  | { type: 'courier.typed'; courier: string }
  | { type: 'file.chosen'; file: File }
  | { type: 'column.chosen'; role: ColumnUse; index: number | undefined }
  | { type: 'received.typed'; received: string }
  | { type: 'import.confirmed' }
  | { type: 'import.restarted' };

type Problem = NonNullable<StatementImportContext['problem']>;

export function receivedText({ received, preview }: StatementImportContext): string {
  return received ?? formatAmount(toMillimes(preview?.expected ?? 0), 3);
}

function upload({ file }: StatementImportContext): {
  body: { file: File };
  bodySerializer: () => FormData;
} {
  if (file === undefined) throw new Error('No file was chosen.');
  const parts = new FormData();
  parts.set('file', file);
  return { body: { file }, bodySerializer: () => parts };
}

const previewStatement = fromPromise<StatementPreview, StatementImportContext>(
  ({ input, signal }) => {
    const query = { courier: input.courier, ...toMappingQuery(input.chosen) };
    return dataOf(
      input.app.api.POST('/api/statements/preview', {
        params: { query },
        ...upload(input),
        signal,
      }),
    );
  },
);

const importStatement = fromPromise<StatementReport, StatementImportContext>(async ({ input }) => {
  const { app, courier, preview, key } = input;
  const query = {
    courier,
    ...toMappingQuery(preview?.mapping),
    digest: preview?.digest,
    received: receivedText(input),
  };
  const params = { query, header: { 'Idempotency-Key': key } };
  const report = await bookOnce(() =>
    dataOf(app.api.POST('/api/statements', { params, ...upload(input) })),
  );
  // To a second try the server shows every row as seen. The digest says that the preview was recorded.
  return { ...report, statement: preview ?? report.statement };
});

const problem = (about: Problem['about'], message: string): { problem: Problem } => ({
  problem: { about, message },
});

export const statementImportSetup = setup({
  types: {
    input: {} as { app: Services },
    context: {} as StatementImportContext,
    events: {} as StatementImportEvent,
    tags: {} as 'busy',
  },
  actors: { previewStatement, importStatement },
  guards: {
    lacksCourier: ({ context }) => isBlank(context.courier),
    isTooLarge: (_, file: File) => file.size > MAX_STATEMENT_BYTES,
    hasPreview: ({ context }) => context.preview !== undefined,
    hasNothingNew: ({ context }) => !hasNewLines(context.preview?.lines ?? []),
    isReceivedUnclear: ({ context }) => parseSignedPrice(receivedText(context)) === undefined,
    isOutdated: (_, { error }: { error: unknown }) => toFailure(error).code === 'statement_changed',
  },
  actions: {
    keepCourier: assign((_, courier: string) => ({ courier })),
    keepFile: assign(({ context }, file: File) => ({
      file,
      key: context.app.ids.idempotencyKey(),
    })),
    keepColumn: assign(
      ({ context }, { role, index }: { role: ColumnUse; index: number | undefined }) => ({
        chosen: withColumn(context.chosen ?? context.preview?.mapping ?? {}, role, index),
      }),
    ),
    keepPreview: assign((_, preview: StatementPreview) => ({ preview })),
    undoColumn: assign({ chosen: ({ context }) => context.preview?.mapping }),
    keepReceived: assign((_, received: string) => ({ received })),
    keepReport: assign((_, report: StatementReport) => ({ report })),
    forgetStatement: assign({
      file: undefined,
      chosen: undefined,
      preview: undefined,
      received: undefined,
      report: undefined,
    }),
    forgetProblem: assign({ problem: undefined }),
    askForCourier: assign(() => problem('courier', messages.courierRequired)),
    refuseSize: assign(() => problem('file', sheetMessages.tooLarge(MAX_STATEMENT_BYTES))),
    refuseReceived: assign(() => problem('received', messages.notAnAmount)),
    refuseAsKnown: assign(() => problem('call', messages.nothingNew)),
    showFailure: assign((_, { error }: { error: unknown }) =>
      problem('call', toFailure(error).message),
    ),
  },
});
