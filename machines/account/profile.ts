import type { User, UserInfo } from '#api/schema.d.ts';
import { checkEmail, checkName, checkNewPassword, normalizeEmail } from '#domain/account.ts';
import { accountMessages } from '#domain/messages/account.ts';
import { isBlank } from '#domain/text.ts';
import { dataOf } from '#machines/shared/answers.ts';
import type { FormDefinition } from '#machines/shared/form.ts';
import type { NewAccount } from './sign-in.ts';

export type ProfileValues = NewAccount & Record<'currentPassword', string>;

function valuesOf({ name, email }: User): ProfileValues {
  return { name, email, password: '', confirmation: '', currentPassword: '' };
}

/** Whether the server may ask for the current password. */
export function changesCredentials({ email, password }: ProfileValues, user: User): boolean {
  return !isBlank(password) || normalizeEmail(email) !== normalizeEmail(user.email);
}

export function profileForm(user: User): FormDefinition<ProfileValues, UserInfo> {
  return {
    initialValues: valuesOf(user),
    check: ({ name, email, password, confirmation }) => ({
      name: checkName(name),
      email: checkEmail(email),
      ...(isBlank(password + confirmation) ? {} : checkNewPassword(password, confirmation)),
    }),
    submit: ({ name, email, password, currentPassword }, { api }) =>
      dataOf(api.PUT('/api/users/profile', { body: { name, email, password, currentPassword } })),
    conclude: (saved, { actors, notify }) => {
      actors.auth.send({ type: 'session.granted', user: saved });
      notify({ tone: 'success', text: accountMessages.profile.saved });
    },
    valuesAfter: (_, saved) => valuesOf(saved),
  };
}
