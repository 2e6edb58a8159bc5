import type { Failure } from '#domain/shared/failure.ts';
import { isBlank } from '#domain/shared/text.ts';
import { phrase } from '#domain/texts/texts.ts';
import { writeInGroup } from '#server/platform/db/group-commit.ts';
import type { Handlers } from '#server/platform/http/handler.ts';
import { forgetSignInAttempts } from '#server/platform/http/rate-limits.ts';
import { refusal, refuseIfInvalid, sessionExpired } from '#server/platform/http/refusals.ts';
import type { Shop } from '#server/platform/shop.ts';
import { refuseInvalidAccount } from './checks.ts';
import { hashPassword, isPasswordOf } from './passwords.ts';
import { changeProfile } from './profile.ts';
import { closeSession, openSession } from './sessions.ts';
import { findUser, findUserByEmail, insertUser, toUser } from './store.ts';

function wrongCredentials(): Failure {
  return refusal(401, 'wrong_credentials', phrase('server.accounts.wrongCredentials'));
}

/** What people do with their own account. */
export function accountHandlers(
  shop: Shop,
): Handlers<'register' | 'signIn' | 'signOut' | 'revokeSession' | 'getProfile' | 'updateProfile'> {
  const { db, now } = shop;
  return {
    async register({ body }) {
      refuseInvalidAccount(body);
      const { name, email } = body;
      const passwordHash = await hashPassword(body.password);
      return db.transaction().execute(async (trx) => {
        const user = await insertUser(trx, { name, email, passwordHash, isAdmin: false }, now());
        return { ...toUser(user), token: await openSession(trx, user.id, now()) };
      });
    },

    async signIn({ body: { email, password } }) {
      refuseIfInvalid({
        email: isBlank(email) ? phrase('validation.emailRequired') : undefined,
        password: password === '' ? phrase('validation.passwordRequired') : undefined,
      });
      const checkedHash = (await findUserByEmail(db, email))?.password_hash;
      if (!(await isPasswordOf(checkedHash, password))) throw wrongCredentials();
      return writeInGroup(db, async (trx) => {
        // A password that was replaced while it was being checked opens nothing.
        const user = await findUserByEmail(trx, email);
        if (!user || user.password_hash !== checkedHash) throw wrongCredentials();
        await forgetSignInAttempts(trx, email);
        return { ...toUser(user), token: await openSession(trx, user.id, now()) };
      });
    },

    async signOut({ caller, texts }) {
      await closeSession(db, caller.token);
      return { message: texts.server.accounts.signedOut };
    },

    async revokeSession({ body, texts }) {
      await closeSession(db, body.key);
      return { message: texts.server.accounts.signedOut };
    },

    async getProfile({ caller }) {
      const user = await findUser(db, caller.id);
      if (!user) throw sessionExpired();
      return toUser(user);
    },

    async updateProfile({ caller, body }) {
      return { ...toUser(await changeProfile(shop, caller, body)), token: caller.token };
    },
  };
}
