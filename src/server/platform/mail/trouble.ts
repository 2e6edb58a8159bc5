import type { components } from '#api/schema.d.ts';
import { forgetFact, readFact, writeFact } from '../db/facts.ts';
import type { Db } from '../db/tables.ts';
import type { SmtpFault } from './smtp.ts';

// A fact rather than a mark on each mail, so that the owner still learns of it once they are given up.

type StuckMail = components['schemas']['StuckMail'];
type Trouble = Omit<StuckMail, 'waiting'>;

const FACT = 'mail-trouble';

function causeOf({ code, responseCode, command }: SmtpFault): Trouble['cause'] {
  if (code === 'ETLS') return 'encryption';
  if (responseCode === undefined) return 'unreachable';
  if (responseCode < 500) return 'deferred';
  if (code === 'EAUTH' || responseCode === 530) return 'signIn';
  return command === 'DATA' ? 'content' : 'sender';
}

async function readTrouble(db: Db): Promise<Trouble | undefined> {
  const fact = await readFact(db, FACT);
  return fact === undefined ? undefined : (JSON.parse(fact) as Trouble);
}

export async function noteMailTrouble(db: Db, fault: SmtpFault, now: number): Promise<void> {
  const since = (await readTrouble(db))?.since ?? new Date(now).toISOString();
  const reply = [fault.responseCode, fault.status].join(' ').trim();
  await writeFact(db, FACT, JSON.stringify({ since, cause: causeOf(fault), reply }));
}

export function forgetMailTrouble(db: Db): Promise<void> {
  return forgetFact(db, FACT);
}

/** Why the last attempt failed, unless a mail has left since. */
export async function readStuckMail(db: Db): Promise<StuckMail | undefined> {
  const trouble = await readTrouble(db);
  if (!trouble) return undefined;
  const { waiting } = await db
    .selectFrom('outbox')
    .select(({ fn }) => fn.countAll<number>().as('waiting'))
    .executeTakeFirstOrThrow();
  return { ...trouble, waiting };
}
