import { networkFailure } from '#domain/shared/failure.ts';
import { orderCompletionMachine } from '#machines/orders/completion.ts';
import { done, failed } from '#tests/paths/support/model.ts';

const NEW = { isPaid: false, isDelivered: false };
const SHIPPED = { ...NEW, status: 'shipped' };
const PAID = { isPaid: true, isDelivered: false };
const DELIVERED = { isPaid: true, isDelivered: true };

const press = (_, { context: { order } }) => [{ type: 'completion.requested', order }];
const fails = (id) => [failed(id, networkFailure())];

/** The scene is the order as the server has it. */
export const orderCompletionModel = {
  machine: orderCompletionMachine,
  scene: NEW,
  starts: {
    'opens a new order': { input: { order: NEW } },
    'opens a shipped order': { input: { order: SHIPPED }, scene: { status: 'shipped' } },
  },
  moves: {
    'presses the button': { events: press },
    'presses it again': { when: (_, state) => state.hasTag('busy'), events: press },
    agrees: { events: [{ type: 'dialog.confirmed' }] },
    'backs out': { events: [{ type: 'dialog.dismissed' }] },
    'the payment does not get through': { events: fails('pay') },
    "the payment's answer is lost": { events: [done('pay', PAID)], scene: { isPaid: true } },
    'the payment is recorded': { events: [done('pay', PAID)], scene: { isPaid: true } },
    'the delivery does not get through': { events: fails('deliver') },
    "the delivery's answer is lost": { events: [done('deliver', DELIVERED)], scene: DELIVERED },
    'the delivery is recorded': { events: [done('deliver', DELIVERED)], scene: DELIVERED },
    'reloads the page': {
      when: (_, state) => !state.hasTag('busy'),
      input: (order) => ({ order }),
    },
  },
};
