import { orderLifecycleMachine } from '#machines/orders/lifecycle.ts';

export const orderLifecycleModel = {
  machine: orderLifecycleMachine,
  facts: ({ paidFrom }) => paidFrom,
  moves: {
    'is confirmed': { type: 'confirm' },
    'is shipped': { type: 'ship', courier: 'Rapide Poste' },
    'is paid': { type: 'pay' },
    'is delivered': { type: 'deliver' },
    'is reopened': { type: 'reopen' },
    'is cancelled': { type: 'cancel' },
    'is refused': { type: 'refuse' },
    'comes back': { type: 'return' },
    'comes back damaged': { type: 'return', damagedLines: [1] },
  },
};
