import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import { backgroundScript } from '#server/platform/background/path.ts';

/** A hash holds a core and 19 MB, so a rush of sign-ins waits in line and leaves both to shoppers. */
const inTurn = pLimit(1);
let thread: Worker | undefined;

/** The thread answers a hash, or whether the password matches the `stored` one. */
function askThread(password: string, stored?: string): Promise<unknown> {
  return inTurn(async () => {
    const worker = (thread ??= new Worker(backgroundScript('password-thread.js'), {
      execArgv: [],
    }));
    worker.ref();
    // Keyboards compose accents in two ways, and a password must work from all of them.
    worker.postMessage({ password: password.normalize('NFC'), stored });
    try {
      const [answer] = (await once(worker, 'message')) as unknown[];
      return answer;
    } catch (error) {
      // An error ends the thread.
      thread = undefined;
      throw error;
    } finally {
      worker.unref();
    }
  });
}

export async function hashPassword(password: string): Promise<string> {
  return String(await askThread(password));
}

/** Without an account it does the same work, so that time does not tell which e-mails are known. */
export async function isPasswordOf(stored: string | undefined, password: string): Promise<boolean> {
  return (await askThread(password, stored)) === true;
}
