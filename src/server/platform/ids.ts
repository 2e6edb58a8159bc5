import { createHash, randomBytes } from 'node:crypto';

/** A random id in hexadecimal. An id that also serves as a secret takes at least 16 bytes. */
export function newId(bytes = 12): string {
  return randomBytes(bytes).toString('hex');
}

export function newSecret(): string {
  return randomBytes(32).toString('base64url');
}

/** How a random secret is stored. It cannot be guessed, so a fast hash is enough. */
export function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}
