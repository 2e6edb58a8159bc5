import { networkFailure } from '#domain/shared/failure.ts';
import { authMachine } from '#machines/accounts/auth.ts';
import { done, failed } from '../support/model.ts';
import { refusal } from '../support/samples.ts';

const user = { _id: 'client', name: 'Client', email: 'client@example.com', token: 'token' };

const moves = {
  'submits the sign-in form': { type: 'signIn.submitted', credentials: {} },
  'the password is right': done('signIn', user),
  'the password is wrong': failed('signIn', refusal(401, 'wrong_credentials')),
  'submits the registration form': { type: 'registration.submitted', registration: {} },
  'the account is created': done('register', user),
  'the e-mail is taken': failed('register', refusal(409, 'email_taken')),
  'the server confirms the session': done('loadAccount', user),
  'the session cannot be confirmed': failed('loadAccount', networkFailure()),
  'is granted a session': { type: 'session.granted', user },
  'is renamed': { type: 'account.changed', account: { ...user, name: 'Nouveau nom' } },
  'the token is rejected': { type: 'token.rejected' },
  'declines to resume': { type: 'resumption.declined' },
  'signs out': { type: 'signOut.requested' },
  'the token is revoked': done('revokeToken'),
  'the token cannot be revoked': failed('revokeToken', networkFailure()),
  'signs in from another tab': { type: 'otherTab.signedIn', user },
  'signs out from another tab': { type: 'otherTab.signedOut' },
};

export const newVisitorModel = {
  machine: authMachine,
  title: 'on a first visit',
  input: {},
  moves,
};

export const returningCustomerModel = {
  machine: authMachine,
  title: 'with a stored session',
  input: { user },
  moves,
};
