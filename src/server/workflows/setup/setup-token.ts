import { serverMessages } from '#domain/messages/server.ts';
import { hasAdmin } from '#server/accounts/store.ts';
import { writeFact } from '#server/platform/db/facts.ts';
import type { Db } from '#server/platform/db/tables.ts';
import { conflict, refusal } from '#server/platform/http/refusals.ts';
import { digestOf, newSecret } from '#server/platform/ids.ts';

const FACT = 'setup-token';
const OF_ANY_SERVER = `${FACT}%`;

/**
 * The token of a new set-up link. It replaces the last one of the same server, and leaves those that
 * the database's other servers have printed. A shop with an admin has none.
 */
export async function issueSetupToken(db: Db, server = ''): Promise<string | undefined> {
  if (await hasAdmin(db)) return undefined;
  const token = newSecret();
  await writeFact(db, `${FACT}:${digestOf(server)}`, digestOf(token));
  return token;
}

export async function checkSetupToken(db: Db, token: string): Promise<void> {
  if (await hasAdmin(db)) throw conflict('already_set_up', serverMessages.setup.alreadyDone);
  const issued = await db
    .selectFrom('facts')
    .select('value')
    .where('name', 'like', OF_ANY_SERVER)
    .execute();
  if (!issued.some(({ value }) => value === digestOf(token.trim()))) {
    throw refusal(403, 'wrong_setup_token', serverMessages.setup.wrongToken);
  }
}

export async function revokeSetupToken(db: Db): Promise<void> {
  await db.deleteFrom('facts').where('name', 'like', OF_ANY_SERVER).execute();
}
