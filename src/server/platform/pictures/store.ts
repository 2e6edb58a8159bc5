import { createHash } from 'node:crypto';
import { pictureUrl } from '#domain/shared/pictures.ts';
import type { Master } from '../background/master.js';
import type { Db } from '../db/tables.ts';

const ID_LENGTH = 32;

/** Stores a master as it is, once however often it comes, and answers its URL. */
export async function storePicture(
  db: Db,
  master: Master,
  { createdAt, isDemo = false }: { createdAt: number; isDemo?: boolean },
): Promise<string> {
  const id = createHash('sha256').update(master.bytes).digest('hex').slice(0, ID_LENGTH);
  // First, so that no sweep deletes it between the insert, which may find it there, and its use.
  await db.deleteFrom('unused_pictures').where('id', '=', id).execute();
  await db
    .insertInto('pictures')
    .values({ ...master, id, is_demo: Number(isDemo), created_at: createdAt })
    .onConflict((conflict) => conflict.column('id').doNothing())
    .execute();
  return pictureUrl(id);
}

export async function readMasterWidth(db: Db, id: string): Promise<number | undefined> {
  const row = await db.selectFrom('pictures').select('width').where('id', '=', id).execute();
  return row[0]?.width;
}

export async function readMaster(db: Db, id: string): Promise<Buffer | undefined> {
  const row = await db.selectFrom('pictures').select('bytes').where('id', '=', id).execute();
  return row[0]?.bytes;
}
