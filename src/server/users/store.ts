import type { Transaction } from 'kysely';
import type { components } from '#api/schema.d.ts';
import { normalizeEmail } from '#domain/account.ts';
import { serverMessages } from '#domain/messages/server.ts';
import { fold } from '#domain/text.ts';
import { isUniqueViolation } from '../db/errors.ts';
import { takeLock } from '../db/facts.ts';
import type { Database, Db } from '../db/tables.ts';
import { conflict } from '../http/refusals.ts';
import { newId } from '../ids.ts';
import type { UserRow } from './tables.ts';

interface Account {
  name: string;
  email: string;
  passwordHash: string;
  isAdmin: boolean;
}

export function toUser(row: UserRow): components['schemas']['User'] {
  return {
    _id: row.id,
    name: row.name,
    email: row.email,
    isAdmin: row.is_admin === 1,
    createdAt: new Date(row.created_at).toISOString(),
  };
}

function columnsOf(account: Account): Omit<UserRow, 'id' | 'created_at'> {
  return {
    name: account.name.trim(),
    email: normalizeEmail(account.email),
    search_text: `${fold(account.name)}\n${fold(account.email)}`,
    password_hash: account.passwordHash,
    is_admin: Number(account.isAdmin),
  };
}

/** The unique index decides, since a look beforehand would lose a race. */
function refuseTakenEmail(error: unknown): never {
  if (!isUniqueViolation(error)) throw error;
  const message = serverMessages.accounts.emailTaken;
  throw conflict('email_taken', message, { fields: { email: message } });
}

export function findUser(db: Db, id: string): Promise<UserRow | undefined> {
  return db.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirst();
}

export function findUserByEmail(db: Db, email: string): Promise<UserRow | undefined> {
  return db
    .selectFrom('users')
    .selectAll()
    .where('email', '=', normalizeEmail(email))
    .executeTakeFirst();
}

export async function insertUser(db: Db, account: Account, now: number): Promise<UserRow> {
  const row = { id: newId(), ...columnsOf(account), created_at: now };
  await db.insertInto('users').values(row).execute().catch(refuseTakenEmail);
  return row;
}

/** Call it under `lockAccounts`, with a row that was read under it. */
export async function changeUser(
  trx: Transaction<Database>,
  user: UserRow,
  changes: Partial<Account>,
): Promise<UserRow> {
  const columns = columnsOf({
    name: changes.name ?? user.name,
    email: changes.email ?? user.email,
    passwordHash: changes.passwordHash ?? user.password_hash,
    isAdmin: changes.isAdmin ?? user.is_admin === 1,
  });
  await trx
    .updateTable('users')
    .set(columns)
    .where('id', '=', user.id)
    .execute()
    .catch(refuseTakenEmail);
  return { ...user, ...columns };
}

export async function hasAdmin(db: Db): Promise<boolean> {
  const admin = await db
    .selectFrom('users')
    .select('id')
    .where('is_admin', '=', 1)
    .limit(1)
    .executeTakeFirst();
  return admin !== undefined;
}

/** Changes to accounts take turns, so two admins who demote each other cannot both succeed. */
export function lockAccounts<Result>(
  db: Db,
  work: (trx: Transaction<Database>) => Promise<Result>,
): Promise<Result> {
  return db.transaction().execute(async (trx) => {
    await takeLock(trx, 'accounts');
    return work(trx);
  });
}
