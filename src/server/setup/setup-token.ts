import { serverMessages } from '#domain/messages/server.ts';
import { forgetFact, readFact, writeFact } from '../db/facts.ts';
import type { Db } from '../db/tables.ts';
import { conflict, refusal } from '../http/refusals.ts';
import { digestOf, newSecret } from '../ids.ts';
import { hasAdmin } from '../users/store.ts';

const FACT = 'setup-token';

/** The token of a new set-up link, which replaces the last one. A shop with an admin has none. */
export async function issueSetupToken(db: Db): Promise<string | undefined> {
  if (await hasAdmin(db)) return undefined;
  const token = newSecret();
  await writeFact(db, FACT, digestOf(token));
  return token;
}

export async function checkSetupToken(db: Db, token: string): Promise<void> {
  if (await hasAdmin(db)) throw conflict('already_set_up', serverMessages.setup.alreadyDone);
  if ((await readFact(db, FACT)) !== digestOf(token.trim())) {
    throw refusal(403, 'wrong_setup_token', serverMessages.setup.wrongToken);
  }
}

export function revokeSetupToken(db: Db): Promise<void> {
  return forgetFact(db, FACT);
}
