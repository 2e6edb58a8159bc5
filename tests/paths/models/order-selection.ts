import { networkFailure } from '#domain/shared/failure.ts';
import { orderSelectionMachine } from '#machines/orders/desk/selection.ts';
import { done, failed } from '../support/model.ts';

const orders = (...ids) => ids.map((_id) => ({ _id, number: 0, version: 1 }));
const RESULTS = [
  { _id: 'live', ok: true },
  { _id: 'cancelled', ok: false },
];

export const orderSelectionModel = {
  machine: orderSelectionMachine,
  title: 'with room for two ticks',
  input: { capacity: 2 },
  facts: ({ ticked, action }) => [
    ticked.length,
    action,
    ticked.map((order) => order.trackingNumber),
  ],
  cases: ({ value, context }) => value === 'moving' && context.action,
  moves: {
    'ticks two orders': { type: 'orders.ticked', orders: orders('live', 'cancelled') },
    'ticks too many': { type: 'orders.ticked', orders: orders('live', 'cancelled', 'third') },
    'unticks all': { type: 'orders.unticked', orders: orders('live', 'cancelled') },
    'chooses to confirm': { type: 'action.chosen', action: 'confirm', shown: [] },
    'chooses to ship': { type: 'action.chosen', action: 'ship', shown: [] },
    'chooses to finish': { type: 'action.chosen', action: 'finish', shown: [] },
    'types a courier': { type: 'field.typed', name: 'courier', text: 'Rapide' },
    'types a tracking number': { type: 'trackingNumber.typed', id: 'live', text: 'R-1' },
    'scans it twice': { type: 'trackingNumber.typed', id: 'cancelled', text: 'R-1' },
    'goes ahead': { type: 'action.confirmed' },
    'the results arrive': done('moveOrders', RESULTS),
    'the call does not get through': failed('moveOrders', networkFailure()),
    'unticks the failures': { type: 'failures.unticked' },
    'closes the dialog': { type: 'dialog.dismissed' },
  },
};
