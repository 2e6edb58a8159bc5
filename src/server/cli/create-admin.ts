import { cliMessages } from '#domain/messages/cli.ts';
import { refuseInvalidAccount } from '#server/accounts/checks.ts';
import { hashPassword } from '#server/accounts/passwords.ts';
import { operationsOf, readApiDocument } from '#server/platform/http/contract.ts';
import { checkerFor } from '#server/platform/http/request-reader.ts';
import { Mistake } from '#server/platform/mistake.ts';
import { appointAdmin } from '#server/workflows/setup/appoint-admin.ts';
import type { Options } from './options.ts';
import { askPassword } from './password-prompt.ts';
import { withShopData } from './shop-data.ts';

/** The API's limits on length hold here too, or the account could never sign in. */
function refuseOverLongAccount(account: Record<string, unknown>): void {
  const profile = operationsOf(readApiDocument()).find(({ id }) => id === 'updateProfile');
  if (profile?.jsonBody) checkerFor(profile.jsonBody)(account);
}

export async function createAdmin(options: Options): Promise<void> {
  const email = options.get('email');
  const name = options.get('name');
  if (email === undefined) throw new Mistake(cliMessages.emailRequired);
  refuseInvalidAccount({ name, email });

  const password = await askPassword();
  refuseInvalidAccount({ password });
  refuseOverLongAccount({ name, email, password });
  const passwordHash = await hashPassword(password);

  await withShopData(options, async ({ db, now }) => {
    const { admin, isNew } = await db
      .transaction()
      .execute((trx) => appointAdmin(trx, { name, email, passwordHash }, now()));
    console.log((isNew ? cliMessages.adminCreated : cliMessages.adminPromoted)(admin.email));
  });
}
