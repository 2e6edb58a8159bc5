import { leaveGuardMachine } from '#machines/shared/leave-guard.ts';
import { failed } from '../support/model.ts';
import { eachState } from '../support/screen-moves.ts';

export const leaveGuardModel = {
  machine: leaveGuardMachine,
  input: {},
  cases: eachState,
  moves: {
    'edits the form': { type: 'form.edited' },
    'saves the form': { type: 'form.saved' },
    'is signed out': { type: 'form.closed' },
    'follows a link': { type: 'departure.attempted' },
    'chooses to leave': { type: 'departure.confirmed' },
    'chooses to stay': { type: 'departure.cancelled' },
    'the browser cannot hold a page': failed('holdNavigation', new Error('Not allowed')),
  },
};
