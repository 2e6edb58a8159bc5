import { DEFAULT_SETTINGS } from '#domain/settings/settings.ts';
import { networkFailure } from '#domain/shared/failure.ts';
import { keyOf, parseValue } from '#domain/stock/article-edits.ts';
import { articleEditsMachine } from '#machines/stock/article-edits.ts';
import { done, failed } from '../support/model.ts';
import { refusal } from '../support/samples.ts';

const STOCK = { product: 'ball', size: 'normal', field: 'stock' };
const PRICE = { ...STOCK, field: 'price' };
const BALL = { _id: 'ball', version: 1, sizes: ['normal'], sizesPrices: [10], countInStock: 49 };

const types = (cell, text) => ({ type: 'cell.typed', cell, text, shown: 50, version: 1 });
const summaryOf = (edit) =>
  edit && [edit.text, edit.text === String(edit.seen), Boolean(edit.error)];

/** The product is read again, and the cell that was sent holds this. */
const found =
  (valueOf) =>
  ({
    context: {
      queue: [edit],
    },
  }) =>
    edit &&
    done('reread', { ...BALL, countInStock: valueOf(edit), sizesPrices: [valueOf(edit) / 1000] });

export const articleEditsModel = {
  machine: articleEditsMachine,
  input: { app: { settings: () => DEFAULT_SETTINGS } },
  facts: ({ drafts, queue }) => [
    [STOCK, PRICE].map((cell) => summaryOf(drafts[keyOf(cell)])),
    queue.map(({ field, silence }) => [field, Boolean(silence)]),
  ],
  cases: ({ context }) => context.queue.length,
  moves: {
    'types a stock': types(STOCK, '1000'),
    'types nonsense': types(STOCK, 'douze'),
    'types the stock that was there': ({ context }) =>
      types(STOCK, String(context.drafts[keyOf(STOCK)]?.seen ?? 50)),
    'presses Enter': { type: 'cell.submitted', cell: STOCK },
    'leaves the box': { type: 'cell.left', cell: STOCK },
    'presses Escape': { type: 'cell.restored', cell: STOCK },
    'types a price': types(PRICE, '12,5'),
    'leaves the price': { type: 'cell.left', cell: PRICE },
    'the value is saved': done('save', BALL),
    'the save gets no answer': failed('save', networkFailure()),
    'the save is refused': failed('save', refusal(403, 'forbidden')),
    'the product has changed': failed('save', refusal(409, 'outdated_version')),
    'the cell holds the typing': found(({ field, text }) => parseValue(field, text)),
    'the cell holds another value': found(({ seen }) => seen - 1),
    'the cell is as it was': found(({ seen }) => seen),
    'the product does not come': failed('reread', networkFailure()),
  },
};
