import { Failure, networkFailure } from '#domain/shared/failure.ts';
import { orderActionsMachine } from '#machines/orders/actions.ts';
import { eventsFrom } from '#machines/orders/statuses.ts';
import { done, failed } from '../support/model.ts';

const STATUS_AFTER = { place: 'new', confirm: 'confirmed', ship: 'shipped', cancel: 'cancelled' };
export const CONFLICT = new Failure({ status: 409, code: 'outdated_version', message: '' });

function orderAfter(history) {
  const status = STATUS_AFTER[history.at(-1).type];
  return { status, history, version: history.length, nextEvents: eventsFrom(status) };
}

const moved = ({ history }, type) => orderAfter([...history, { type }]);
const chooses = (type) => ({ type: 'event.chosen', draft: { type } });

/** Each kind of failure is a different object, which tells what the server holds after it. */
const [DROPPED, LOST] = [networkFailure(), networkFailure()];

function storedOrder({ order, draft, failure }) {
  if (failure === DROPPED) return order;
  return moved(order, failure === LOST ? draft.type : 'cancel');
}

export const orderActionsModel = {
  machine: orderActionsMachine,
  input: { order: orderAfter([{ type: 'place' }]) },
  moves: {
    'chooses to confirm': chooses('confirm'),
    'chooses to ship': chooses('ship'),
    'names a courier': { type: 'draft.changed', changes: { courier: 'Rapide Poste' } },
    'validates the dialog': { type: 'dialog.confirmed' },
    'closes the dialog': { type: 'dialog.dismissed' },
    'confirms from another panel': (state) =>
      state.matches('idle') &&
      state.context.order.status === 'new' && {
        type: 'order.changed',
        order: moved(state.context.order, 'confirm'),
      },
    'is refused the completion': (state) =>
      state.matches('idle') &&
      state.context.order.nextEvents.includes('cancel') && {
        type: 'completion.refused',
        error: CONFLICT,
      },
    'the event is applied': ({ context }) => done('send', moved(context.order, context.draft.type)),
    'the event does not get through': failed('send', DROPPED),
    'the answer is lost': failed('send', LOST),
    'a colleague has cancelled': failed('send', CONFLICT),
    'the order is read again': ({ context }) => done('reread', storedOrder(context)),
    'the order cannot be read': ({ context }) =>
      context.failure === DROPPED && failed('reread', DROPPED),
  },
  facts: ({ order, draft, failure }) => [
    order.status,
    draft.type,
    [DROPPED, LOST, CONFLICT].indexOf(failure),
  ],
  cases: ({ context }) => [context.draft.type, [DROPPED, LOST].indexOf(context.failure)],
};
