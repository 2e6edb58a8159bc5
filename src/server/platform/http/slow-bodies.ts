import { IncomingMessage } from 'node:http';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { SMALL_BODY_BYTES } from './body-limits.ts';
import { MEGABYTE } from './contract.ts';
import { tooSlow, writeRefusal } from './errors.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    takesFile?: boolean;
    /** Anyone else is refused before the body is read. */
    isForStaff?: boolean;
  }
}

/** A JSON body has this long to arrive, which is as long as the browser waits for its answer. */
export const BODY_PATIENCE_MS = 30_000;
/** A file may take longer, and a phone may lose its signal for a while. */
export const UPLOAD_SILENCE_MS = 60_000;
/** What strangers' unfinished bodies may hold, all together. */
export const WAITING_BYTES = 32 * MEGABYTE;

/** The memory that a request may come to hold: its connection's, and its body's unless it is refused. */
function weightOf({ request: { headers, routeOptions } }: FastifyReply): number {
  const size = Number(headers['content-length'] ?? routeOptions.bodyLimit);
  return SMALL_BODY_BYTES + (size > routeOptions.bodyLimit ? 0 : size);
}

function hangUp({ request, sent }: FastifyReply): void {
  if (!sent) writeRefusal(request.socket, tooSlow());
  request.socket.destroy();
}

/** The requests whose bodies are on their way. */
class WaitingRoom {
  readonly #weights = new Map<FastifyReply, number>();
  #total = 0;

  /** Newcomers are never turned away, or a few stalled requests would close the checkout. */
  enter(reply: FastifyReply): void {
    const weight = weightOf(reply);
    while (this.#total + weight > WAITING_BYTES) this.#dropHeaviest();
    this.#weights.set(reply, weight);
    this.#total += weight;
  }

  leave(reply: FastifyReply): void {
    this.#total -= this.#weights.get(reply) ?? 0;
    this.#weights.delete(reply);
  }

  /** Of equals, the one that came first. */
  #dropHeaviest(): void {
    const [heaviest] = [...this.#weights].reduce((one, next) => (next[1] > one[1] ? next : one));
    this.leave(heaviest);
    if (!heaviest.request.raw.complete) hangUp(heaviest);
  }
}

function watch(reply: FastifyReply, room: WaitingRoom): void {
  const { raw, socket, routeOptions } = reply.request;
  const { takesFile = false, isForStaff = false } = routeOptions.config;
  let received = socket.bytesRead;
  const check = (): void => {
    const goesOn = takesFile && socket.bytesRead > received;
    received = socket.bytesRead;
    if (goesOn) return;
    stop();
    if (!raw.complete) hangUp(reply);
  };
  const timer = setInterval(check, takesFile ? UPLOAD_SILENCE_MS : BODY_PATIENCE_MS).unref();
  function stop(): void {
    clearInterval(timer);
    room.leave(reply);
    socket.off('close', stop);
  }
  // Once a request is answered, it no longer hears of its connection's end.
  socket.once('close', stop);
  raw.once('end', stop);
  if (!isForStaff) room.enter(reply);
}

/** Bounds how long a body may take, and how much those that are on their way may hold. */
export function boundSlowBodies(app: FastifyInstance): void {
  const room = new WaitingRoom();
  app.addHook('onRequest', ({ headers, raw }, reply, done) => {
    const hasBody = Number(headers['content-length']) > 0 || 'transfer-encoding' in headers;
    // An injected request has no connection.
    if (hasBody && raw instanceof IncomingMessage) watch(reply, room);
    done();
  });
}
