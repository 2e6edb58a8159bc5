import { serverMessages } from '#domain/messages/server.ts';
import { refuseInvalidAccount } from '#server/accounts/checks.ts';
import { listUsers } from '#server/accounts/listing.ts';
import {
  changeUser,
  refuseIfNoAdminLeft,
  refuseOutdatedUser,
  requireUser,
  toUser,
} from '#server/accounts/store.ts';
import { inSnapshot } from '#server/platform/db/snapshot.ts';
import type { Handlers } from '#server/platform/http/handler.ts';
import { forbidden } from '#server/platform/http/refusals.ts';
import type { Shop } from '#server/platform/shop.ts';
import { eraseAccount } from './erase.ts';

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
