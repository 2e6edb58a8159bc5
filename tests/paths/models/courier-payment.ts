import { Failure, networkFailure } from '#domain/shared/failure.ts';
import { courierPaymentMachine } from '#machines/books/courier-payment.ts';
import { done, failed } from '../support/model.ts';

const PARCEL = {
  order: { number: 1 },
  recipient: '',
  trackingNumber: '',
  stage: 'road',
  amount: 50,
  version: 1,
};
const UNPAID = { account: { name: 'Rapide', fee: 0, returnFee: 0 }, parcels: [PARCEL], total: 1 };

const OUTDATED = new Failure({ code: 'outdated_version', message: '', status: 409 });

const receives = (value) => ({ type: 'field.changed', name: 'received', value });

export const courierPaymentModel = {
  machine: courierPaymentMachine,
  input: { app: { ids: { idempotencyKey: () => 'key' } }, courier: 'Rapide' },
  facts: ({ draft }) => [draft.ticked, draft.ownFees, draft.received],
  moves: {
    'the parcels arrive': done('load', UNPAID),
    'the parcels do not come': failed('load', networkFailure()),
    'tries again': { type: 'retry.requested' },
    'finds the network again': { type: 'connection.restored' },
    'ticks the parcel': { type: 'parcels.ticked', numbers: [1], isTicked: true },
    'unticks it': { type: 'parcels.ticked', numbers: [1], isTicked: false },
    'gives it a fee of 7': { type: 'fee.changed', number: 1, value: '7' },
    'has received 43': receives('43'),
    'has received 50': receives('50'),
    submits: { type: 'payment.submitted' },
    'accepts the gap': { type: 'gap.accepted' },
    'goes back to the parcels': { type: 'gap.declined' },
    'the payment is recorded': done('record', { received: 43, flags: 0 }),
    'the parcel has changed': failed('record', OUTDATED),
    'the call does not get through': failed('record', networkFailure()),
  },
};
