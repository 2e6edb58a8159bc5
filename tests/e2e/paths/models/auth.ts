import { networkFailure } from '#domain/shared/failure.ts';
import { authMachine } from '#machines/accounts/auth.ts';
import { done, failed } from '#tests/paths/support/model.ts';
import { refusal } from '#tests/paths/support/samples.ts';

const user = { _id: 'client', name: 'Client', email: 'client@example.com', token: 'token' };

const isVisitor = (_, state) => state.matches('visitor') && !state.context.interrupted;
const isSignedIn = (_, state) => state.matches('known.signedIn');
const signIn = [{ type: 'signIn.submitted', credentials: {} }];
const register = [{ type: 'registration.submitted', registration: {} }];

/** What was typed decides what the server answers. */
const answer = (typed, event, scene?) => ({
  when: (now, state) => now.typed === typed && state.can(event),
  events: [event],
  scene: { typed: undefined, ...scene },
});

const fillsCart = { input: {}, scene: { hasCart: true } };

export const authModel = {
  machine: authMachine,
  scene: { hasCart: false, isAdmin: false, typed: undefined },
  starts: { 'a visitor fills a cart': fillsCart },
  moves: {
    'fills a cart again': {
      ...fillsCart,
      when: (now, state) => !now.hasCart && isVisitor(now, state),
    },
    'submits a wrong password': { when: isVisitor, events: signIn, scene: { typed: 'wrong' } },
    'submits the right password': { when: isVisitor, events: signIn, scene: { typed: 'right' } },
    'the password is refused': answer('wrong', failed('signIn', refusal(401, 'wrong_credentials'))),
    'the sign-in does not get through': answer('right', failed('signIn', networkFailure())),
    'the password is accepted': answer('right', done('signIn', user), { isAdmin: true }),
    'registers a taken e-mail': { when: isVisitor, events: register, scene: { typed: 'wrong' } },
    'registers a new e-mail': { when: isVisitor, events: register, scene: { typed: 'right' } },
    'the e-mail is refused': answer('wrong', failed('register', refusal(409, 'email_taken'))),
    'the account is created': answer('right', done('register', user), { isAdmin: false }),
    'reloads the profile': { when: isSignedIn, input: { user } },
    'the server confirms the session': { events: [done('loadAccount', user)] },
    'the session cannot be confirmed': { events: [failed('loadAccount', networkFailure())] },
    'the session had been revoked': {
      when: ({ hasCart }, state) => hasCart && state.matches('known.restoring'),
      events: [{ type: 'token.rejected' }],
    },
    'the session ends while it is in use': {
      when: (now, state) => now.hasCart && isSignedIn(now, state),
      events: [{ type: 'token.rejected' }],
    },
    'declines to resume': {
      when: (_, state) => state.matches('visitor.interrupted'),
      events: [{ type: 'resumption.declined' }],
    },
    'changes name in the profile': {
      when: isSignedIn,
      events: [{ type: 'session.granted', user }],
    },
    'changes name in the admin area': {
      when: (now, state) => now.isAdmin && isSignedIn(now, state),
      input: { user },
      events: [done('loadAccount', user), { type: 'account.changed', account: user }],
    },
    'signs out': {
      when: (now, state) => now.hasCart && isSignedIn(now, state),
      events: [{ type: 'signOut.requested' }],
      scene: { hasCart: false },
    },
    'the token is revoked': { events: [done('revokeToken')] },
    'the token cannot be revoked': { events: [failed('revokeToken', networkFailure())] },
    'signs in from another tab': {
      when: isVisitor,
      events: [{ type: 'otherTab.signedIn', user }],
      scene: { isAdmin: true },
    },
    'signs out from another tab': {
      when: (now, state) => now.hasCart && isSignedIn(now, state),
      events: [{ type: 'otherTab.signedOut' }],
      scene: { hasCart: false },
    },
  },
};
