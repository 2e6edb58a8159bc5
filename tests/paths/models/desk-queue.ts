import { networkFailure } from '#domain/shared/failure.ts';
import { deskQueueMachine } from '#machines/orders/desk/queue.ts';
import { after, done, failed } from '../support/model.ts';
import { appAt, eachState, goesTo } from '../support/screen-moves.ts';

const DESK = { waiting: 0, postponed: 0, due: [], others: [], later: [] };

export const deskQueueModel = {
  machine: deskQueueMachine,
  input: { app: appAt('/admin/desk') },
  facts: ({ limit, slots }) => [limit > 0, slots !== undefined],
  cases: (snapshot) => [eachState(snapshot), snapshot.context.slots !== undefined],
  moves: {
    'the queue arrives': done('readDesk', DESK),
    'the reading fails': failed('readDesk', networkFailure()),
    'ten seconds pass': after('pollingPause'),
    'hides the tab': { type: 'attention.lost' },
    'comes back': { type: 'attention.returned' },
    'asks for an update': { type: 'refresh.requested' },
    'asks for more': ({ context }) => context.slots && { type: 'more.requested' },
    'tidies up': { type: 'queue.tidied' },
    'confirms an order': { type: 'card.changed', card: { order: { number: 1 } } },
    'looks at a correction': { type: 'card.reviewed', number: 1 },
    'opens the order list': goesTo('/admin/orderlist'),
    'opens the desk': goesTo('/admin/desk'),
  },
};
