import { EventEmitter, once } from 'node:events';
import type { FastifyInstance } from 'fastify';
import { phrase } from '#domain/texts/texts.ts';
import { refusal } from './refusals.ts';

/** Does a step of a call that needs the database, or refuses to start it once the server closes. */
export type WhileOpen = <Result>(step: () => Promise<Result>) => Promise<Result>;

const PATIENCE_MS = 5000;

/**
 * A server closes once its connections have, but a call goes on after its client has hung up. This
 * makes closing wait for such calls, so that none finds the database closed halfway.
 */
export function finishCallsOnClose(app: FastifyInstance): WhileOpen {
  const calls = new EventEmitter();
  let underWay = 0;
  let isClosing = false;
  const end = (): void => {
    if (--underWay === 0) calls.emit('quiet');
  };

  app.addHook('onClose', async () => {
    isClosing = true;
    if (underWay === 0) return;
    await once(calls, 'quiet', { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => {
      app.log.warn({ underWay }, 'closed before some calls had finished');
    });
  });

  return (step) => {
    if (isClosing)
      return Promise.reject(refusal(503, 'shop_unavailable', phrase('server.unavailable')));
    const work = step();
    underWay += 1;
    work.then(end, end);
    return work;
  };
}
