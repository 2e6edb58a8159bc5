import { sql } from 'kysely';
import { importWritingMessages as messages } from '#domain/messages/import-writing.ts';
import { removeAllFromSearch, settleSearchIndex } from '#server/platform/db/search.ts';
import type { Db } from '#server/platform/db/tables.ts';
import { newId } from '#server/platform/ids.ts';
import { catalogueChanged } from './publish.ts';
import { keyRange } from './sources.ts';
import type { Stage } from './stage.ts';
import { indexWords, writeJson } from './steps.ts';
import { lastTakenKey } from './write.ts';

/** An import that stays silent for this long is taken for dead. */
export const RESERVATION_MS = 10 * 60_000;
const KEYS_PER_SWEEP = 2000;

/** Answers whether there was something to sweep. */
async function sweepSome(trx: Db, now: number): Promise<boolean> {
  const lapsed = await trx
    .selectFrom('key_reservations')
    .selectAll()
    .where('expires_at', '<=', now)
    .executeTakeFirst();
  if (!lapsed) return false;
  const first = Math.max(lapsed.first_key, lapsed.last_key - KEYS_PER_SWEEP + 1);
  const range = keyRange(first, lapsed.last_key);
  await removeAllFromSearch(trx, range);
  await sql`delete from product_json where product_key ${range}`.execute(trx);
  const rest = { last_key: first - 1, expires_at: 0 };
  await (
    first === lapsed.first_key
      ? trx.deleteFrom('key_reservations').where('id', '=', lapsed.id)
      : trx.updateTable('key_reservations').set(rest).where('id', '=', lapsed.id)
  ).execute();
  return true;
}

/** Clears what failed or killed imports wrote ahead, in short transactions. */
export async function sweepReservations(session: Db, now: number): Promise<void> {
  while (await session.transaction().execute((trx) => sweepSome(trx, now)));
}

/** Keys for products to come, under which their JSON and their words can wait unseen. */
export class Reservation {
  readonly firstKey: number;
  readonly #id: string;
  readonly #now: () => number;

  static async take(session: Db, count: number, now: () => number): Promise<Reservation> {
    return session.transaction().execute(async (trx) => {
      const last = await lastTakenKey(trx);
      const row = { id: newId(), first_key: last + 1, last_key: last + count };
      await trx
        .insertInto('key_reservations')
        .values({ ...row, expires_at: now() + RESERVATION_MS })
        .execute();
      return new Reservation(row.id, row.first_key, now);
    });
  }

  private constructor(id: string, firstKey: number, now: () => number) {
    this.#id = id;
    this.firstKey = firstKey;
    this.#now = now;
  }

  /** Moves some staged new products' JSON and words, which nothing leads to yet, to their tables. */
  async writeAhead(session: Db, stage: Stage, first: number, last: number): Promise<void> {
    const range = keyRange(first, last);
    await session.transaction().execute(async (trx) => {
      await this.#renew(trx);
      for (const step of [writeJson, indexWords]) await step(trx, stage.between(first, last));
    });
    await settleSearchIndex(session);
    await sql`delete from staged_json where product_key ${range}`.execute(session);
    await sql`delete from staged_documents where product_key ${range}`.execute(session);
  }

  /** In the transaction that creates the products. */
  async redeem(trx: Db): Promise<void> {
    await this.#renew(trx);
    await trx.deleteFrom('key_reservations').where('id', '=', this.#id).execute();
  }

  /** It does nothing once redeemed, so it is safe even when a commit's answer was lost. */
  async abandon(session: Db): Promise<void> {
    await session.transaction().execute(async (trx) => {
      const lapsed = trx.updateTable('key_reservations').set({ expires_at: 0 });
      await lapsed.where('id', '=', this.#id).execute();
    });
    await sweepReservations(session, this.#now());
  }

  async #renew(trx: Db): Promise<void> {
    const { numUpdatedRows } = await trx
      .updateTable('key_reservations')
      .set({ expires_at: this.#now() + RESERVATION_MS })
      .where('id', '=', this.#id)
      .where('expires_at', '>', 0)
      .executeTakeFirst();
    if (numUpdatedRows === 0n) throw catalogueChanged(messages.interrupted);
  }
}
