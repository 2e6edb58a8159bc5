import { networkFailure } from '#domain/failure.ts';
import { orderCompletionMachine } from '#machines/order-completion.ts';
import { done, failed } from '#tests/paths/support/model.ts';

const NEW = { isPaid: false, isDelivered: false };
const PAID = { isPaid: true, isDelivered: false };
const DELIVERED = { isPaid: true, isDelivered: true };

const press = [{ type: 'completion.requested' }];
const fails = (id) => [failed(id, networkFailure())];

/** The scene is the order as the server has it. */
export const orderCompletionModel = {
  machine: orderCompletionMachine,
  scene: NEW,
  starts: { 'opens a new order': { input: { order: NEW } } },
  moves: {
    'presses the button': { events: press },
    'presses it again': { when: (_, state) => state.hasTag('busy'), events: press },
    'the payment does not get through': { events: fails('pay') },
    "the payment's answer is lost": { events: fails('pay'), scene: { isPaid: true } },
    'the payment is recorded': { events: [done('pay', PAID)], scene: { isPaid: true } },
    'the delivery does not get through': { events: fails('deliver') },
    "the delivery's answer is lost": { events: fails('deliver'), scene: DELIVERED },
    'the delivery is recorded': { events: [done('deliver', DELIVERED)], scene: DELIVERED },
    'reloads the page': {
      when: (_, state) => !state.hasTag('busy'),
      input: (order) => ({ order }),
    },
  },
};
