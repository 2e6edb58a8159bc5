import { networkFailure } from '#domain/shared/failure.ts';
import { settlementMachine } from '#machines/checkout/settlement.ts';
import { after, done, failed } from '../support/model.ts';

const order = { _id: 'order', number: 1, orderItems: [] };
const found = ({ context }) => context.key === 'stored' && done('findOrder', { order });

export const settlementModel = {
  machine: settlementMachine,
  input: {},
  facts: ({ tries, key, ownKey }) => [tries, key, ownKey],
  moves: {
    'the shopper signs in, with a key left': { type: 'session.changed', sentKey: 'stored' },
    "the shopper signs out, with an account's key left": {
      type: 'session.changed',
      sentKey: 'stored',
      isVisitor: true,
    },
    'the network is back, with a key left': { type: 'connection.restored', sentKey: 'stored' },
    'the checkout opens, with no key left': { type: 'checkout.opened', ownKey: 'reserved' },
    'another tab retires the key that was confirmed here': ({ context }) =>
      context.ownKey === 'reserved' && { type: 'otherTab.retiredKey', hasPressed: true },
    'another tab retires a key of its own': { type: 'otherTab.retiredKey', hasPressed: false },
    'the shopper confirms': (state) =>
      !state.matches('sending') && { type: 'order.sent', ownKey: 'stored' },
    'the order is answered': { type: 'order.answered' },
    'the order gets no answer': { type: 'order.lost' },
    'it is found while the checkout is open': found,
    'it is found while the shopper is elsewhere': found,
    'it is found after another tab has settled it': done('findOrder', { order, isSettled: true }),
    'it is not found': done('findOrder', {}),
    'the question does not get through': failed('findOrder', networkFailure()),
    'three seconds pass': after('pause'),
  },
};
