import { serverMessages } from '#domain/messages/server.ts';
import type { Db } from '../db/tables.ts';
import type { Handlers } from '../http/handler.ts';
import { conflict, forbidden, notFound } from '../http/refusals.ts';
import type { Shop } from '../shop.ts';
import { refuseInvalidAccount } from './checks.ts';
import { listUsers } from './listing.ts';
import { changeUser, findUser, hasAdmin, lockAccounts, toUser } from './store.ts';
import type { UserRow } from './tables.ts';

const messages = serverMessages.accounts;

async function requireUser(db: Db, id: string): Promise<UserRow> {
  const user = await findUser(db, id);
  if (!user) throw notFound(messages.unknown);
  return user;
}

/** Called after the change, which the refusal rolls back. */
async function refuseIfNoAdminLeft(trx: Db): Promise<void> {
  if (!(await hasAdmin(trx))) throw conflict('last_admin', messages.lastAdmin);
}

/** What admins do with everyone's accounts. */
export function userHandlers({
  db,
}: Shop): Handlers<'listUsers' | 'getUser' | 'updateUser' | 'deleteUser'> {
  return {
    listUsers: ({ query }) => listUsers(db, query),

    async getUser({ params, caller }) {
      if (params.id !== caller.id && !caller.isAdmin) throw forbidden();
      return toUser(await requireUser(db, params.id));
    },

    updateUser: ({ params, body }) =>
      lockAccounts(db, async (trx) => {
        const user = await requireUser(trx, params.id);
        refuseInvalidAccount(body);
        const changed = await changeUser(trx, user, body);
        await refuseIfNoAdminLeft(trx);
        return toUser(changed);
      }),

    deleteUser: ({ params }) =>
      lockAccounts(db, async (trx) => {
        const { id } = await requireUser(trx, params.id);
        await trx.deleteFrom('users').where('id', '=', id).execute();
        await refuseIfNoAdminLeft(trx);
        return { message: messages.deleted };
      }),
  };
}
