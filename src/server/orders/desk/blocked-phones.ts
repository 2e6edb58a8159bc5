import type { BlockedPhone } from '#api/schema.d.ts';
import { readAnyPhone } from '#domain/checkout/phone.ts';
import { blockedPhoneMessages as messages } from '#domain/messages/blocked-phones.ts';
import { toLatinDigits } from '#domain/shared/text.ts';
import { contains } from '#server/platform/db/contains.ts';
import { prepared, type Slots } from '#server/platform/db/prepared.ts';
import { inSnapshot } from '#server/platform/db/snapshot.ts';
import type { Db } from '#server/platform/db/tables.ts';
import { Page, sliceOf } from '#server/platform/http/answers.ts';
import type { Call, Handlers } from '#server/platform/http/handler.ts';
import { invalid, notFound } from '#server/platform/http/refusals.ts';
import { newId } from '#server/platform/ids.ts';
import type { Shop } from '#server/platform/shop.ts';
import type { BlockedPhoneRow } from './tables.ts';

function blockView({ id, phone, at, by_name: by }: BlockedPhoneRow): BlockedPhone {
  return { _id: id, phone, at: new Date(at).toISOString(), by };
}

const selectBlock = prepared((db, { phone }: Slots<{ phone: string }>) =>
  db.selectFrom('blocked_phones').selectAll().where('phone', '=', phone),
);

/** `phone` is in international form. */
export async function findBlock(db: Db, phone: string): Promise<BlockedPhone | undefined> {
  const [row] = await selectBlock(db, { phone });
  return row && blockView(row);
}

async function listBlocks(
  db: Db,
  { keyword = '', ...paging }: Call<'listBlockedPhones'>['query'],
): Promise<Page<BlockedPhone>> {
  const sought = readAnyPhone(keyword) ?? toLatinDigits(keyword).replace(/[\s().-]/g, '');
  const matching = db.selectFrom('blocked_phones').where(contains('phone', sought));
  const { total } = await matching
    .select(({ fn }) => fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  const { limit, offset } = sliceOf(paging);
  const rows = await matching
    .selectAll()
    .orderBy('at', 'desc')
    .orderBy('phone')
    .limit(limit)
    .offset(offset)
    .execute();
  return new Page(rows.map(blockView), total);
}

export function blockedPhoneHandlers({
  db,
  now,
}: Shop): Handlers<'listBlockedPhones' | 'blockPhone' | 'unblockPhone'> {
  return {
    listBlockedPhones: ({ query }) => inSnapshot(db, (trx) => listBlocks(trx, query)),

    blockPhone: ({ body, caller }) =>
      db.transaction().execute(async (trx) => {
        const phone = readAnyPhone(body.phone);
        if (phone === undefined) throw invalid({ phone: messages.phoneInvalid });
        const earlier = await findBlock(trx, phone);
        if (earlier) return earlier;
        const row = { id: newId(), phone, at: now(), by_name: caller.name };
        await trx.insertInto('blocked_phones').values(row).execute();
        return blockView(row);
      }),

    unblockPhone: ({ params }) =>
      db.transaction().execute(async (trx) => {
        const { numDeletedRows } = await trx
          .deleteFrom('blocked_phones')
          .where('id', '=', params.id)
          .executeTakeFirst();
        if (numDeletedRows === 0n) throw notFound(messages.unknown);
        return { message: messages.unblocked };
      }),
  };
}
