import { normalizeEmail } from '#domain/account.ts';
import type { Db } from '../db/tables.ts';
import { digestOf } from '../ids.ts';
import type { Shop } from '../shop.ts';
import { networkOf } from './network.ts';

const WINDOW_MS = 15 * 60_000;

/** How many calls a quarter of an hour may hold. */
export interface Allowance {
  perAccount: number;
  /** Generous, because a mobile carrier puts a whole town behind one address. */
  perAddress: number;
}

export const ALLOWANCES: Partial<Record<string, Allowance>> = {
  signIn: { perAccount: 10, perAddress: 300 },
  register: { perAccount: 10, perAddress: 150 },
  setUpShop: { perAccount: 30, perAddress: 30 },
  askPasswordReset: { perAccount: 3, perAddress: 100 },
  resetPassword: { perAccount: 100, perAddress: 100 },
  deleteProfile: { perAccount: 10, perAddress: 300 },
  updateProfile: { perAccount: 20, perAddress: 300 },
  reviewProduct: { perAccount: 30, perAddress: 300 },
  placeOrder: { perAccount: 60, perAddress: 1000 },
  uploadPicture: { perAccount: 600, perAddress: 1200 },
};

export interface Attempt {
  operationId: string;
  allowance: Allowance;
  /** The caller's id, or the e-mail that a visitor gave. */
  account: string;
  address: string;
}

/** Hashed, because people sometimes type their password in the e-mail field. */
function accountBucket(operationId: string, account: string): string {
  return `${operationId}:account:${digestOf(normalizeEmail(account))}`;
}

async function waitAfterHit(db: Db, bucket: string, limit: number, now: number): Promise<number> {
  const { hits, ends_at } = await db
    .insertInto('rate_limits')
    .values({ bucket, hits: 1, ends_at: now + WINDOW_MS })
    .onConflict((conflict) =>
      conflict.column('bucket').doUpdateSet((row) => ({ hits: row('rate_limits.hits', '+', 1) })),
    )
    .returning(['hits', 'ends_at'])
    .executeTakeFirstOrThrow();
  return hits > limit ? ends_at - now : 0;
}

/** Counts a call, and answers how many milliseconds its sender must wait: 0 lets it through. */
export function countAttempt(shop: Shop, attempt: Attempt): Promise<number> {
  const { operationId, allowance, account, address } = attempt;
  const now = shop.now();
  return shop.db.transaction().execute(async (trx) => {
    await trx.deleteFrom('rate_limits').where('ends_at', '<=', now).execute();
    const addressBucket = `${operationId}:address:${networkOf(address)}`;
    const wait = await waitAfterHit(trx, addressBucket, allowance.perAddress, now);
    // An address that is already refused neither fills the table nor locks accounts out.
    if (wait > 0) return wait;
    return waitAfterHit(trx, accountBucket(operationId, account), allowance.perAccount, now);
  });
}

/** Only wrong passwords in a row count against an account. */
export async function forgetSignInAttempts(db: Db, email: string): Promise<void> {
  await db.deleteFrom('rate_limits').where('bucket', '=', accountBucket('signIn', email)).execute();
}
