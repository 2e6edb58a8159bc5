import { keyOf } from '#domain/article-edits.ts';
import { Failure, networkFailure } from '#domain/failure.ts';
import { articleEditsMachine } from '#machines/stock/article-edits.ts';
import { done, failed } from '../support/model.ts';

const STOCK = { product: 'ball', size: 'normal', field: 'stock' };
const PRICE = { ...STOCK, field: 'price' };
const BALL = { _id: 'ball', sizes: ['normal'], sizesPrices: [10], countInStock: 49 };
const MOVED = new Failure({ status: 409, code: 'stock_moved', message: '' });

const types = (cell, text) => ({ type: 'cell.typed', cell, text, shown: 50 });
const summaryOf = (edit) =>
  edit && [edit.text, edit.text === String(edit.seen), Boolean(edit.error)];

export const articleEditsModel = {
  machine: articleEditsMachine,
  input: { app: {} },
  facts: ({ drafts, queue }) => [
    [STOCK, PRICE].map((cell) => summaryOf(drafts[keyOf(cell)])),
    queue.map(({ field }) => field),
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
    'the save does not get through': failed('save', networkFailure()),
    'a unit was sold meanwhile': ({ context }) =>
      context.queue[0]?.field === 'stock' ? failed('save', MOVED) : undefined,
    'the product arrives': done('reread', BALL),
    'the product does not come': failed('reread', networkFailure()),
  },
};
