import { EventEmitter, once } from 'node:events';
import { setImmediate as endOfTurn } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';

/** Takes the work of a call, whose faults are already handled. */
export type Follow = (work: Promise<unknown>) => void;

const PATIENCE_MS = 5000;

/**
 * A server closes once its connections have, but a call goes on after its client has hung up. This
 * makes closing wait for such calls, so that none finds the database closed halfway.
 */
export function finishCallsOnClose(app: FastifyInstance): Follow {
  const calls = new EventEmitter();
  let underWay = 0;
  const end = (): void => {
    if (--underWay === 0) calls.emit('quiet');
  };

  app.addHook('onClose', async () => {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    try {
      do {
        if (underWay > 0) await once(calls, 'quiet', { signal });
        // A call that has just been admitted starts its handler once its body is read.
        await endOfTurn();
      } while (underWay > 0);
    } catch {
      app.log.warn({ underWay }, 'closed before some calls had finished');
    }
  });

  return (work) => {
    underWay += 1;
    work.then(end, end);
  };
}
