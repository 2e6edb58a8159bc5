import { waitFor } from 'xstate';
import { checkEmail, checkName, checkNewPassword } from '#domain/accounts/account.ts';
import { toFailure, type Problems } from '#domain/shared/failure.ts';
import { phrase } from '#domain/texts/texts.ts';
import type { FormDefinition } from '#machines/shared/form.ts';
import type { AuthActor, AuthAttempt } from './auth.ts';

export type NewAccount = Record<'name' | 'email' | 'password' | 'confirmation', string>;

export const BLANK_ACCOUNT: NewAccount = { name: '', email: '', password: '', confirmation: '' };

export function checkNewAccount({ name, email, password, confirmation }: NewAccount): Problems {
  return {
    name: checkName(name),
    email: checkEmail(email),
    ...checkNewPassword(password, confirmation),
  };
}

/** Hands an attempt to the auth actor, and fails as it does. */
async function authenticate(auth: AuthActor, attempt: AuthAttempt): Promise<void> {
  // A busy actor would ignore the attempt: one that an earlier screen sent may still be running.
  await waitFor(auth, (snapshot) => !snapshot.hasTag('busy'));
  auth.send(attempt);
  const { context } = await waitFor(auth, (snapshot) => !snapshot.hasTag('busy'));
  if (context.user === undefined) throw toFailure(context.failure);
}

export const signInForm: FormDefinition<Record<'email' | 'password', string>> = {
  initialValues: { email: '', password: '' },
  check: ({ email, password }) => ({
    email: checkEmail(email),
    password: password === '' ? phrase('validation.passwordRequired') : undefined,
  }),
  submit: (credentials, { actors }) =>
    authenticate(actors.auth, { type: 'signIn.submitted', credentials }),
};

export const registrationForm: FormDefinition<NewAccount> = {
  initialValues: BLANK_ACCOUNT,
  check: checkNewAccount,
  submit: ({ name, email, password }, { actors }) =>
    authenticate(actors.auth, {
      type: 'registration.submitted',
      registration: { name, email, password },
    }),
};
