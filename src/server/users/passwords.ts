import { availableParallelism } from 'node:os';
import { hash, verify } from '@node-rs/argon2';
import pLimit from 'p-limit';

/** OWASP's figures for argon2id, which is the library's default algorithm. */
const COST = { memoryCost: 19 * 1024, timeCost: 2, parallelism: 1 };

/** A hash holds a core and 19 MB, so a rush of sign-ins waits in line and leaves both to shoppers. */
const inTurn = pLimit(availableParallelism() > 3 ? 2 : 1);

/** Keyboards compose accents in two ways, and a password must work from all of them. */
export function hashPassword(password: string): Promise<string> {
  return inTurn(() => hash(password.normalize('NFC'), COST));
}

/** Without an account it does the same work, so that time does not tell which e-mails are known. */
export async function isPasswordOf(stored: string | undefined, password: string): Promise<boolean> {
  if (stored !== undefined) return inTurn(() => verify(stored, password.normalize('NFC')));
  await hashPassword(password);
  return false;
}
