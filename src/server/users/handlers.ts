import { serverMessages } from '#domain/messages/server.ts';
import { inSnapshot } from '../db/snapshot.ts';
import type { Handlers } from '../http/handler.ts';
import { forbidden } from '../http/refusals.ts';
import type { Shop } from '../shop.ts';
import { refuseInvalidAccount } from './checks.ts';
import { eraseAccount } from './erasure.ts';
import { listUsers } from './listing.ts';
import {
  changeUser,
  refuseIfNoAdminLeft,
  refuseOutdatedUser,
  requireUser,
  toUser,
} from './store.ts';

const messages = serverMessages.accounts;

/** What admins do with everyone's accounts. */
export function userHandlers({
  db,
}: Shop): Handlers<'listUsers' | 'getUser' | 'updateUser' | 'deleteUser'> {
  return {
    listUsers: ({ query }) => inSnapshot(db, (trx) => listUsers(trx, query)),

    async getUser({ params, caller }) {
      if (params.id !== caller.id && !caller.isAdmin) throw forbidden();
      return toUser(await requireUser(db, params.id));
    },

    updateUser: ({ params, body }) =>
      db.transaction().execute(async (trx) => {
        const user = await requireUser(trx, params.id);
        refuseOutdatedUser(user, body.version);
        refuseInvalidAccount(body);
        const changed = await changeUser(trx, user, body);
        await refuseIfNoAdminLeft(trx);
        return toUser(changed);
      }),

    deleteUser: ({ params, query }) =>
      db.transaction().execute(async (trx) => {
        const user = await requireUser(trx, params.id);
        refuseOutdatedUser(user, query.version);
        await eraseAccount(trx, user);
        await refuseIfNoAdminLeft(trx);
        return { message: messages.deleted };
      }),
  };
}
