import { orderLifecycleMachine } from '#machines/order-lifecycle.ts';

export const orderLifecycleModel = {
  machine: orderLifecycleMachine,
  moves: { 'is paid': { type: 'pay' }, 'is delivered': { type: 'deliver' } },
};
