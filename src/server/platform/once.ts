import type { Db } from './db/tables.ts';
import { conflict } from './http/refusals.ts';
import type { Attempt } from './idempotency.ts';

/** Where the requests of one kind are kept by their `Idempotency-Key`, each with its answer. */
export interface RequestLog<Answer> {
  find: (trx: Db, key: string) => Promise<{ bodyDigest: string; answer: Answer } | undefined>;
  add: (trx: Db, attempt: Attempt, answer: Answer) => Promise<unknown>;
  /** What to tell whoever sends the key of this answer with another body. */
  keyReused: (answer: Answer) => string;
}

/** Runs `write`, unless this very request already has: it then gets the same answer again. */
export async function once<Answer>(
  trx: Db,
  log: RequestLog<Answer>,
  attempt: Attempt | undefined,
  write: () => Promise<Answer>,
): Promise<Answer> {
  if (attempt === undefined) return write();
  const earlier = await log.find(trx, attempt.key);
  if (earlier?.bodyDigest === attempt.bodyDigest) return earlier.answer;
  if (earlier) throw conflict('idempotency_key_reused', log.keyReused(earlier.answer));
  const answer = await write();
  await log.add(trx, attempt, answer);
  return answer;
}
