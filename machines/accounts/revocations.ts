// A session that was closed without the server's answer is revoked as soon as it can be.
import { readSessionKeys } from '#domain/shared/stored.ts';
import type { Ports, StoragePort } from '#machines/ports.ts';
import { dataOf } from '#machines/shared/answers.ts';

const SIGN_OUT_TIMEOUT_MS = 5000;

function sessionsToRevoke(storage: StoragePort): string[] {
  return readSessionKeys(storage.read('sessionsToRevoke'));
}

function strikeOff(storage: StoragePort, key: string): void {
  const others = sessionsToRevoke(storage).filter((one) => one !== key);
  if (others.length > 0) storage.write('sessionsToRevoke', others);
  else storage.remove('sessionsToRevoke');
}

/** The session is noted without waiting for the answer, which the tab may not live to see. */
export async function signOut({ api, ids, storage }: Ports, token: string): Promise<void> {
  const noted = ids.sessionKey(token).then((key) => {
    storage.write('sessionsToRevoke', [...sessionsToRevoke(storage), key]);
    return key;
  });
  // The device must be left signed out, even when the server never answers.
  const signal = AbortSignal.timeout(SIGN_OUT_TIMEOUT_MS);
  await dataOf(api.POST('/api/users/logout', { signal })).finally(() => noted);
  strikeOff(storage, await noted);
}

export async function revokeClosedSessions({ api, storage }: Ports): Promise<void> {
  for (const key of sessionsToRevoke(storage)) {
    await dataOf(api.POST('/api/users/revocations', { body: { key } }));
    strikeOff(storage, key);
  }
}
