import { hasAdmin } from '#server/accounts/store.ts';
import { readFact } from '#server/platform/db/facts.ts';
import type { Db } from '#server/platform/db/tables.ts';
import { forgetMailTrouble } from '#server/platform/mail/trouble.ts';
import type { SkippedNumbers } from '#server/platform/numbering/tables.ts';
import { revokeSetupToken } from '#server/workflows/setup/setup-token.ts';
import { readLastNumbers, skipUsedNumbers, type LastNumber } from './carry-numbers.ts';
import { readRevoked, revokeAgain, type Revoked } from './carry-revocations.ts';

/** What the shop in place knows, and a restore must not take back. A damaged one may know a part. */
export interface Legacy {
  /** Tells one shop from another. */
  openedAt?: string | undefined;
  numbers?: LastNumber[] | undefined;
  revoked?: Revoked | undefined;
}

export interface CarriedOver {
  skipped: SkippedNumbers[];
  /** Where each series now stands. */
  lastNumbers: LastNumber[];
  /** Whether the backup's own shop was there to say what has happened since. */
  isInformed: boolean;
  hasAdmin: boolean;
}

/** `onFault` may forgive the failure to read one part. */
export async function readLegacy(db: Db, onFault?: (error: unknown) => undefined): Promise<Legacy> {
  return {
    openedAt: await readFact(db, 'opened-at').catch(onFault),
    numbers: await readLastNumbers(db).catch(onFault),
    revoked: await readRevoked(db).catch(onFault),
  };
}

/** Amends the copy of a backup that is about to become the shop. */
export function carryOver(
  backup: Db,
  { openedAt, numbers, revoked }: Legacy,
  told: readonly LastNumber[],
): Promise<CarriedOver> {
  return backup.transaction().execute(async (trx) => {
    await revokeAgain(trx, revoked);
    await revokeSetupToken(trx);
    await forgetMailTrouble(trx);
    const isSameShop = openedAt === (await readFact(trx, 'opened-at'));
    return {
      skipped: await skipUsedNumbers(trx, [...(numbers ?? []), ...told]),
      lastNumbers: await readLastNumbers(trx),
      isInformed: isSameShop && numbers !== undefined && revoked !== undefined,
      hasAdmin: await hasAdmin(trx),
    };
  });
}
