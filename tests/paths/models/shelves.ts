import { Failure, networkFailure } from '#domain/shared/failure.ts';
import { shelvesMachine } from '#machines/stock/shelves/shelves.ts';
import { after, done, failed } from '../support/model.ts';

const ARTICLE = { product: 'p', size: '', isExact: true };
const REFUSAL = new Failure({ status: 409, code: 'lines_refused', message: '' });

/** What the other tab leaves in storage: a list that it has sent. */
export const sentList = (article) => ({
  lines: [{ article, qty: '2' }],
  scans: [],
  doubts: [],
  note: '',
  key: `key-${article.product}`,
});
const STORED = { product: 'p', name: '', size: '', sku: '', barcode: '', image: '', active: true };
const STORED_ARTICLE = { ...STORED, sharedBy: [], stock: 0, reserved: 0, version: 1 };

const edits = (edit) => ({ type: 'list.edited', edit });

function modelOf(title, stored, moves) {
  const app = { ids: { idempotencyKey: () => 'key' }, storage: { read: () => stored } };
  return {
    title,
    machine: shelvesMachine,
    input: { app, task: 'delivery' },
    facts: ({ list }) => [list.lines.length, list.scans.length, list.key],
    moves: {
      scans: ({ context }) => context.list.scans.length < 2 && { type: 'code.scanned', code: 'A' },
      'tries again': { type: 'retry.requested' },
      'finds the network again': { type: 'connection.restored' },
      submits: { type: 'list.submitted' },
      'the list is recorded': done('record', { lines: [] }),
      ...moves,
    },
  };
}

export const newListModel = modelOf('from an empty list', undefined, {
  types: { type: 'code.typed', text: 'cro' },
  'the article is found': done('findScanned', { articles: [ARTICLE], total: 1 }),
  'the lookup does not get through': failed('findScanned', networkFailure()),
  'three seconds pass': after('retryPause'),
  'writes a note': edits({ kind: 'note', note: 'BL 12' }),
  'empties the list': edits({ kind: 'clear' }),
  'the list is refused': failed('record', REFUSAL),
  'the list does not get through': failed('record', networkFailure()),
  'closes the report': { type: 'report.closed' },
  'another tab empties the list': { type: 'otherTab.changedList' },
});

export const sentListModel = modelOf('after a reload', sentList(STORED_ARTICLE), {});

export const countModel = {
  title: 'a count that is typed',
  machine: shelvesMachine,
  input: {
    task: 'count',
    app: {
      ids: { idempotencyKey: () => 'key' },
      storage: { read: () => ({ lines: [{ article: STORED_ARTICLE, qty: '1' }] }) },
    },
  },
  facts: ({ list, isSubmitted }) => [list.lines[0]?.qty, Boolean(isSubmitted)],
  moves: {
    'types 8': (state) =>
      state.matches('listing') && edits({ kind: 'quantity', shelf: 'p/', qty: '8' }),
    submits: (state) => state.matches('listing') && { type: 'list.submitted' },
    'the shelf is read again': done('rereadTyped', []),
    'the shelf is not read again': failed('rereadTyped', networkFailure()),
  },
};
