import { assign, fromPromise, setup } from 'xstate';
import type { ProductSummary } from '#api/schema.d.ts';
import { stockMessages } from '#domain/messages/stock.ts';
import { isOutdated, isUnanswered, outcomeUnknown, toFailure } from '#domain/shared/failure.ts';
import { formatMoney } from '#domain/shared/money.ts';
import { checkValue, keyOf, parseValue, valueOf, type Cell } from '#domain/stock/article-edits.ts';
import type { Services } from '#machines/ports.ts';
import { dataOf } from '#machines/shared/answers.ts';
import { readProduct } from './queries.ts';

export interface Edit extends Cell {
  text: string;
  /** What the cell held when the typing began. */
  seen: number;
  /** Of the product in which it held that. */
  version: number;
  /** Why its last sending got no verdict. */
  silence?: string | undefined;
  error?: string | undefined;
}

export interface ArticleEditsContext {
  app: Services;
  /** What is typed and not sent, by cell. */
  drafts: Partial<Record<string, Edit>>;
  /** What is sent, or waits for its turn. */
  queue: Edit[];
  /** As the server last answered them, so that the list need not be read, and sorted, again. */
  products: Partial<Record<string, ProductSummary>>;
  /** The key of the cell that was saved last. */
  saved?: string | undefined;
}

interface Typing {
  cell: Cell;
  text: string;
  shown: number;
  version: number;
}

export type ArticleEditsEvent =
  | ({ type: 'cell.typed' } & Typing)
  | { type: 'cell.left'; cell: Cell }
  | { type: 'cell.submitted'; cell: Cell }
  | { type: 'cell.restored'; cell: Cell };

type Context = ArticleEditsContext;
type Drafts = Context['drafts'];

export function queuedFor({ queue }: Context, cell: Cell): Edit | undefined {
  return queue.find((edit) => keyOf(edit) === keyOf(cell));
}

export function hasUnsaved({ drafts, queue }: Context): boolean {
  return Object.keys(drafts).length + queue.length > 0;
}

export function latestOf({ products }: Context, listed: ProductSummary): ProductSummary {
  const answered = products[listed._id];
  return answered && answered.version > listed.version ? answered : listed;
}

function required(edit: Edit | undefined): Edit {
  if (!edit) throw new Error('A guard let a cell through that has no edit.');
  return edit;
}

const draftOf = ({ drafts }: Context, cell: Cell): Edit => required(drafts[keyOf(cell)]);
const sentOf = ({ queue }: Context): Edit => required(queue[0]);
const withDraft = ({ drafts }: Context, edit: Edit): Drafts => ({ ...drafts, [keyOf(edit)]: edit });
const withoutDraft = ({ drafts }: Context, cell: Cell): Drafts =>
  Object.fromEntries(Object.entries(drafts).filter(([key]) => key !== keyOf(cell)));

function handBack(context: Context, changes: Partial<Edit>): Partial<Context> {
  const drafts = withDraft(context, { ...sentOf(context), silence: undefined, ...changes });
  return { drafts, queue: context.queue.slice(1) };
}

/** A size that is gone is left for the server to name. */
function isAsSeen(product: ProductSummary, edit: Edit): boolean {
  return !product.sizes.includes(edit.size) || valueOf(product, edit) === edit.seen;
}

/** What has changed around a cell is no reason to refuse it. */
function versionFor({ products }: Context, edit: Edit): number {
  const known = products[edit.product];
  return known && isAsSeen(known, edit) ? Math.max(known.version, edit.version) : edit.version;
}

function save(context: Context): Promise<ProductSummary> {
  const edit = sentOf(context);
  const { product, size, field, text } = edit;
  const body = { size, [field]: text, version: versionFor(context, edit) };
  const params = { path: { id: product } };
  return dataOf(context.app.api.PUT('/api/products/{id}/article', { params, body }));
}

export const articleEditsSetup = setup({
  types: {
    input: {} as { app: Services },
    context: {} as Context,
    events: {} as ArticleEditsEvent,
  },
  actors: {
    save: fromPromise<ProductSummary, Context>(({ input }) => save(input)),
    reread: fromPromise<ProductSummary, Context>(({ input, signal }) =>
      readProduct(input.app.api, sentOf(input).product, signal),
    ),
  },
  guards: {
    isOpen: ({ context, event }) => queuedFor(context, event.cell) === undefined,
    isUntouched: ({ context, event }) => context.drafts[keyOf(event.cell)] === undefined,
    wasRefused: ({ context, event }) => context.drafts[keyOf(event.cell)]?.error !== undefined,
    isUnchanged: ({ context, event }) => {
      const { field, text, seen } = draftOf(context, event.cell);
      return parseValue(field, text) === seen;
    },
    isUnclear: ({ context, event }) => {
      const { field, text } = draftOf(context, event.cell);
      return parseValue(field, text) === undefined;
    },
    hasQueue: ({ context }) => context.queue.length > 0,
    needsRereading: (_, { error }: { error: unknown }) => isOutdated(error) || isUnanswered(error),
    holdsTyping: ({ context }, product: ProductSummary) => {
      const edit = sentOf(context);
      return (
        product.sizes.includes(edit.size) &&
        valueOf(product, edit) === parseValue(edit.field, edit.text)
      );
    },
    hasMoved: ({ context }, product: ProductSummary) => !isAsSeen(product, sentOf(context)),
    wasUnanswered: ({ context }) => sentOf(context).silence !== undefined,
  },
  actions: {
    keepText: assign(({ context }, { cell, text, ...typing }: Typing) => {
      const { seen, version } = context.drafts[keyOf(cell)] ?? { ...typing, seen: typing.shown };
      return { drafts: withDraft(context, { ...cell, text, seen, version }), saved: undefined };
    }),
    dropDraft: assign(({ context, event }) => ({ drafts: withoutDraft(context, event.cell) })),
    showError: assign(({ context, event }) => {
      const draft = draftOf(context, event.cell);
      const error = checkValue(draft.field, draft.text);
      return { drafts: withDraft(context, { ...draft, error }) };
    }),
    enqueue: assign(({ context, event }) => ({
      drafts: withoutDraft(context, event.cell),
      queue: [...context.queue, { ...draftOf(context, event.cell), error: undefined }],
    })),
    keepProduct: assign(({ context }, product: ProductSummary) => ({
      products: { ...context.products, [product._id]: product },
    })),
    showSaved: assign(({ context }) => ({
      saved: keyOf(sentOf(context)),
      queue: context.queue.slice(1),
    })),
    showMoved: assign(({ context }, product: ProductSummary) => {
      const edit = sentOf(context);
      const seen = valueOf(product, edit);
      const { moved, repriced } = stockMessages.refusals;
      const error =
        edit.field === 'stock'
          ? moved(seen)
          : repriced(formatMoney(seen, context.app.settings().priceDecimals));
      return handBack(context, { seen, version: product.version, error });
    }),
    noteSilence: assign(({ context }, { error }: { error: unknown }) => {
      const silence = isUnanswered(error) ? toFailure(error).message : undefined;
      return { queue: [{ ...sentOf(context), silence }, ...context.queue.slice(1)] };
    }),
    showSilence: assign(({ context }) => handBack(context, { error: sentOf(context).silence })),
    showUnread: assign(({ context }, { error }: { error: unknown }) => {
      const isInDoubt = sentOf(context).silence !== undefined && isUnanswered(error);
      return handBack(context, {
        error: (isInDoubt ? outcomeUnknown() : toFailure(error)).message,
      });
    }),
    showFailure: assign(({ context }, { error }: { error: unknown }) => {
      const { fields, message } = toFailure(error);
      return handBack(context, { error: fields[sentOf(context).field] ?? message });
    }),
  },
});
