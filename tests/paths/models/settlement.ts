import { networkFailure } from '#domain/shared/failure.ts';
import { settlementMachine } from '#machines/checkout/settlement.ts';
import { after, done, failed } from '../support/model.ts';

const order = { _id: 'order', number: 1, orderItems: [] };

export const settlementModel = {
  machine: settlementMachine,
  input: {},
  facts: ({ tries }) => tries,
  moves: {
    'an order gets no answer': { type: 'order.doubted', key: 'key' },
    'the shopper presses again': { type: 'order.sent' },
    'it is found while the checkout is open': done('findOrder', { order }),
    'it is found while the shopper is elsewhere': done('findOrder', { order }),
    'it is found after another tab has settled it': done('findOrder', { order, isSettled: true }),
    'it is not found': done('findOrder', {}),
    'the question does not get through': failed('findOrder', networkFailure()),
    'three seconds pass': after('pause'),
  },
};
