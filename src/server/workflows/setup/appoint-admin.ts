import type { Transaction } from 'kysely';
import { serverMessages } from '#domain/messages/server.ts';
import { closeSessionsOf } from '#server/accounts/sessions.ts';
import { changeUser, findUserByEmail, insertUser } from '#server/accounts/store.ts';
import type { UserRow } from '#server/accounts/tables.ts';
import type { Database } from '#server/platform/db/tables.ts';
import { forgetSignInAttempts } from '#server/platform/http/rate-limits.ts';
import { revokeSetupToken } from './setup-token.ts';

interface Appointment {
  email: string;
  name: string | undefined;
  passwordHash: string;
}

/**
 * Creates an admin, or promotes the account that has this e-mail. Whoever held that account is
 * signed out, since nothing proves that it was the owner. Call it in a transaction.
 */
export async function appointAdmin(
  trx: Transaction<Database>,
  appointment: Appointment,
  now: number,
): Promise<{ admin: UserRow; isNew: boolean }> {
  const account = { ...appointment, isAdmin: true };
  await revokeSetupToken(trx);
  await forgetSignInAttempts(trx, account.email);
  const existing = await findUserByEmail(trx, account.email);
  if (existing) {
    await closeSessionsOf(trx, existing.id);
    return { admin: await changeUser(trx, existing, account), isNew: false };
  }
  const name = account.name ?? serverMessages.setup.defaultAdminName;
  return { admin: await insertUser(trx, { ...account, name }, now), isNew: true };
}
