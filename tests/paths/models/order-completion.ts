import { networkFailure } from '#domain/failure.ts';
import { orderCompletionMachine } from '#machines/order-completion.ts';
import { done, failed } from '../support/model.ts';

const ORDERS = {
  new: { isPaid: false, isDelivered: false },
  paid: { isPaid: true, isDelivered: false },
  delivered: { isPaid: true, isDelivered: true },
};

export const orderCompletionModels = Object.entries(ORDERS).map(([status, order]) => ({
  machine: orderCompletionMachine,
  title: `on a ${status} order`,
  status,
  input: { order },
  moves: {
    'presses the button': { type: 'completion.requested' },
    'the payment is recorded': done('pay', ORDERS.paid),
    'the payment does not get through': failed('pay', networkFailure()),
    "the payment's answer is lost": failed('pay', networkFailure()),
    'the delivery is recorded': done('deliver', ORDERS.delivered),
    'the delivery does not get through': failed('deliver', networkFailure()),
  },
}));
