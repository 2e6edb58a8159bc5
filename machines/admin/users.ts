import type { User } from '#api/schema.d.ts';
import { checkEmail, checkName } from '#domain/account.ts';
import { USER_LIST_PATH } from '#domain/admin-links.ts';
import { adminMessages } from '#domain/messages/admin.ts';
import { homeOf } from '#domain/roles.ts';
import { dataOf, pageOf } from '#machines/shared/answers.ts';
import type { Command } from '#machines/shared/command.ts';
import type { FormDefinition } from '#machines/shared/form.ts';
import type { Query } from '#machines/shared/request.ts';
import type { ListSource } from './list-source.ts';

const SORT_KEYS = ['id', 'name', 'email', 'admin'] as const;
const messages = adminMessages.users;

export const userList: ListSource<User, (typeof SORT_KEYS)[number]> = {
  path: USER_LIST_PATH,
  sortKeys: SORT_KEYS,
  load: (api, query, signal) => pageOf(api.GET('/api/users', { params: { query }, signal })),
};

export function userQuery(id: string): Query<User> {
  return {
    key: `user ${id}`,
    load: (api, signal) => dataOf(api.GET('/api/users/{id}', { params: { path: { id } }, signal })),
  };
}

export function userForm(
  user: User,
): FormDefinition<Pick<User, 'name' | 'email' | 'isAdmin' | 'isStaff'>, User> {
  return {
    initialValues: {
      name: user.name,
      email: user.email,
      isAdmin: user.isAdmin,
      isStaff: user.isStaff,
    },
    check: ({ name, email }) => ({ name: checkName(name), email: checkEmail(email) }),
    submit: (body, { api }) =>
      dataOf(api.PUT('/api/users/{id}', { params: { path: { id: user._id } }, body })),
    conclude: (account, { actors: { auth }, navigation, notify }) => {
      const isOwn = auth.getSnapshot().context.user?._id === account._id;
      notify({ tone: 'success', text: messages.saved });
      navigation.go(isOwn && !account.isAdmin ? homeOf(account) : USER_LIST_PATH);
      if (isOwn) auth.send({ type: 'account.changed', account });
    },
  };
}

export function deleteUser(user: User, isOwn: boolean, onDeleted: () => void): Command {
  return {
    confirmation: {
      title: messages.removeTitle,
      text: isOwn ? messages.removeOwnText : messages.removeText(user.name),
      action: adminMessages.remove,
    },
    run: ({ api }) => dataOf(api.DELETE('/api/users/{id}', { params: { path: { id: user._id } } })),
    conclude: (_, { actors, notify }) => {
      notify({ tone: 'success', text: messages.removed });
      if (isOwn) actors.auth.send({ type: 'signOut.requested' });
      else onDeleted();
    },
  };
}
