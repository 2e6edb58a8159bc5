import { networkFailure } from '#domain/shared/failure.ts';
import { orderCompletionMachine } from '#machines/orders/completion.ts';
import { done, failed } from '../support/model.ts';

const ORDERS = {
  new: { isPaid: false, isDelivered: false },
  shipped: { status: 'shipped', isPaid: false, isDelivered: false },
  paid: { isPaid: true, isDelivered: false },
  delivered: { isPaid: true, isDelivered: true },
};

export const orderCompletionModels = Object.entries(ORDERS).map(([status, order]) => ({
  machine: orderCompletionMachine,
  title: `on a ${status} order`,
  status,
  input: { order },
  moves: {
    'presses the button': ({ context }) => ({ type: 'completion.requested', order: context.order }),
    ...(status === 'shipped' && {
      agrees: { type: 'dialog.confirmed' },
      'backs out': { type: 'dialog.dismissed' },
    }),
    'the payment is recorded': done('pay', ORDERS.paid),
    'the payment does not get through': failed('pay', networkFailure()),
    "the payment's answer is lost": done('pay', ORDERS.paid),
    'the delivery is recorded': done('deliver', ORDERS.delivered),
    'the delivery does not get through': failed('deliver', networkFailure()),
  },
}));
