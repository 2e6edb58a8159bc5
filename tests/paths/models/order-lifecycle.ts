import { orderLifecycleMachine } from '#machines/order-lifecycle.ts';

export const orderLifecycleModel = {
  machine: orderLifecycleMachine,
  moves: {
    'is confirmed': { type: 'confirm' },
    'is shipped': { type: 'ship', courier: 'Rapide Poste', trackingNumber: 'RP1' },
    'is paid': { type: 'pay' },
    'is delivered': { type: 'deliver' },
    'is cancelled': { type: 'cancel' },
    'is refused': { type: 'refuse' },
    'comes back': { type: 'return' },
    'comes back damaged': { type: 'return', damagedLines: [1] },
  },
};
