// What the server and the screens ask of the order's lifecycle.
import { expect, test } from 'vitest';
import { transition } from 'xstate';
import { eventsFrom, isClosed, orderLifecycleMachine } from '#machines/orders/lifecycle.ts';

const UNDOES_SALE = ['restock', 'withdrawSale'];

test('goods that come back are restocked, and only what was paid is refunded', () => {
  const effects = {};
  for (const value of Object.keys(orderLifecycleMachine.states)) {
    const before = orderLifecycleMachine.resolveState({ value, context: {} });
    for (const type of eventsFrom(value)) {
      const [, actions] = transition(orderLifecycleMachine, before, { type });
      if (actions.length > 0) effects[`${value}, ${type}`] = actions.map((action) => action.type);
    }
  }
  expect(effects).toEqual({
    'new, cancel': UNDOES_SALE,
    'confirmed, cancel': UNDOES_SALE,
    'confirmed, ship': ['recordCourier'],
    'paid, reopen': ['unpay'],
    'delivered, reopen': ['unpay'],
    'refused, return': UNDOES_SALE,
    'paid, return': [...UNDOES_SALE, 'refund'],
    'delivered, return': [...UNDOES_SALE, 'refund'],
  });
});

test('an order is closed once nothing more is expected of it', () => {
  const closed = Object.keys(orderLifecycleMachine.states).filter(isClosed);
  expect(closed).toEqual(['delivered', 'cancelled', 'returned']);
});
