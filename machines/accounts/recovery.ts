import type { UserInfo } from '#api/schema.d.ts';
import { checkEmail, checkNewPassword } from '#domain/accounts/account.ts';
import { dataOf } from '#machines/shared/answers.ts';
import type { FormDefinition } from '#machines/shared/form.ts';

/** `byEmail` is the server's answer, once there is one. */
export const forgotPasswordForm: FormDefinition<
  { email: string; byEmail?: boolean },
  { byEmail: boolean }
> = {
  initialValues: { email: '' },
  check: ({ email }) => ({ email: checkEmail(email) }),
  submit: ({ email }, { api }) =>
    dataOf(api.POST('/api/users/forgot-password', { body: { email } })),
  valuesAfter: ({ email }, { byEmail }) => ({ email, byEmail }),
};

export function resetPasswordForm(
  token: string,
): FormDefinition<Record<'password' | 'confirmation', string>, UserInfo> {
  return {
    initialValues: { password: '', confirmation: '' },
    check: ({ password, confirmation }) => checkNewPassword(password, confirmation),
    submit: ({ password }, { api }) =>
      dataOf(api.POST('/api/users/reset-password', { body: { token, password } })),
    conclude: (user, { actors, navigation, notify, texts }) => {
      actors.auth.send({ type: 'session.granted', user });
      notify({ tone: 'success', text: texts.account.reset.done });
      navigation.go('/', { replace: true });
    },
  };
}

interface IssuedLink {
  link: string;
  expiresAt: string;
}

/** A form without a field, whose values are the last link that an admin issued. */
export function resetLinkForm(id: string): FormDefinition<{ issued?: IssuedLink }, IssuedLink> {
  return {
    initialValues: {},
    check: () => ({}),
    submit: async (_, { api, navigation }) => {
      const params = { path: { id } };
      const { link, expiresAt } = await dataOf(api.POST('/api/users/{id}/reset-link', { params }));
      return { link: new URL(link, navigation.origin).href, expiresAt };
    },
    valuesAfter: (_, issued) => ({ issued }),
  };
}
