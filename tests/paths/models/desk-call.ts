import { Failure, networkFailure } from '#domain/shared/failure.ts';
import { deskCallMachine } from '#machines/orders/desk/call.ts';
import { done, failed } from '../support/model.ts';

const OUTRUN = new Failure({ code: 'order_changed', message: '', status: 409, body: { card: {} } });

const taps = (outcome) => ({ type: 'outcome.tapped', outcome, version: 1 });

export const deskCallModel = {
  machine: deskCallMachine,
  input: {},
  facts: ({ call }) => call.outcome,
  cases: ({ value, context }) => value === 'sending' && context.call.outcome,
  moves: {
    'taps "no answer"': taps('noAnswer'),
    'taps "call back"': taps('callBack'),
    'taps "confirm"': taps('confirm'),
    'taps "cancel"': taps('cancel'),
    'types a time': { type: 'time.typed', text: '2030-01-02T09:00' },
    'chooses a time': { type: 'time.chosen', at: 0 },
    'chooses a reason': { type: 'reason.chosen', note: 'Client injoignable' },
    'closes the dialog': { type: 'dialog.dismissed' },
    'the outcome is recorded': done('logCall', {}),
    'a colleague came first': failed('logCall', OUTRUN),
    'the call does not get through': failed('logCall', networkFailure()),
  },
};
