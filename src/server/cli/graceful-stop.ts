import { EventEmitter, once } from 'node:events';
import type { ServerResponse } from 'node:http';
import type { FastifyInstance } from 'fastify';

const GRACE_MS = 20_000;

/** The listeners stay, because under `npm start` one Ctrl-C arrives twice. */
export function stopSignal(): Promise<unknown> {
  return new Promise((resolve) => {
    process.on('SIGINT', resolve).on('SIGTERM', resolve);
  });
}

/**
 * Gives the function that stops listening, finishes the requests in flight, then hangs up. Closing
 * alone would also wait for the silent connections that browsers open in advance.
 */
export function gracefulStopOf(app: FastifyInstance): () => Promise<void> {
  const traffic = new EventEmitter();
  let inFlight = 0;
  app.server.prependListener('request', (_request, response: ServerResponse) => {
    inFlight += 1;
    // A proxy would otherwise go on sending requests over the connections that it holds.
    if (!app.server.listening) response.setHeader('connection', 'close');
    response.once('close', () => {
      inFlight -= 1;
      if (inFlight === 0) traffic.emit('quiet');
    });
  });

  return async () => {
    app.server.close();
    if (inFlight > 0) {
      await once(traffic, 'quiet', { signal: AbortSignal.timeout(GRACE_MS) }).catch(() => {
        app.log.warn({ inFlight }, 'stopped before some requests had finished');
      });
    }
    app.server.closeAllConnections();
    await app.close();
  };
}
