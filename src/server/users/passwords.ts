import { hash, verify } from '@node-rs/argon2';

/** OWASP's figures for argon2id, which is the library's default algorithm. */
const COST = { memoryCost: 19 * 1024, timeCost: 2, parallelism: 1 };

/** Keyboards compose accents in two ways, and a password must work from all of them. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFC'), COST);
}

/** Without an account it does the same work, so that time does not tell which e-mails are known. */
export async function isPasswordOf(stored: string | undefined, password: string): Promise<boolean> {
  if (stored !== undefined) return verify(stored, password.normalize('NFC'));
  await hashPassword(password);
  return false;
}
