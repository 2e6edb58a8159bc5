import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { serverMessages } from '#domain/messages/server.ts';
import type { Shop } from '../shop.ts';
import { admit } from './access.ts';
import { sendAnswer } from './answers.ts';
import { acceptFiles, readUploadedFile } from './bodies.ts';
import type { Operation } from './contract.ts';
import type { Caller } from './handler.ts';
import { ALLOWANCES, countAttempt, type Allowance } from './rate-limits.ts';
import { refusal } from './refusals.ts';
import { requestReader } from './request-reader.ts';

export interface Api {
  shop: Shop;
  operations: readonly Operation[];
  handlers: Partial<Record<string, (call: never) => Promise<unknown>>>;
  rateLimits: boolean;
}

const CALLER = 'caller';

export function callerOf(request: FastifyRequest): Caller | undefined {
  return request.getDecorator<Caller | undefined>(CALLER);
}

function allowanceOf({ id, responses }: Operation): Allowance | undefined {
  if (!('429' in responses)) return undefined;
  const allowance = ALLOWANCES[id];
  if (!allowance) throw new Error(`The operation ${id} lists a 429 but has no rate limit.`);
  return allowance;
}

function refuseIfWaiting(reply: FastifyReply, waitMs: number): void {
  if (waitMs === 0) return;
  reply.header('retry-after', Math.ceil(waitMs / 1000));
  throw refusal(429, 'too_fast', serverMessages.tooFast(Math.ceil(waitMs / 60_000)));
}

function addRoute(app: FastifyInstance, api: Api, operation: Operation): void {
  const { id, method, path, access, successStatus } = operation;
  const handle = api.handlers[id];
  if (!handle) throw new Error(`The operation ${id} has no handler.`);
  const allowance = allowanceOf(operation);
  const readRequest = requestReader(operation);

  app.route({
    method,
    url: path.replace(/\{(\w+)\}/g, ':$1'),
    // This runs before the body is read, so a stranger cannot make the server hold an upload.
    async onRequest(request: FastifyRequest) {
      request.setDecorator(CALLER, await admit(api.shop, access, request.headers.authorization));
    },
    async handler(request, reply) {
      const caller = callerOf(request);
      const parts = readRequest(request);
      if (allowance && api.rateLimits) {
        const { email } = parts.body;
        const account = caller?.id ?? (typeof email === 'string' ? email : undefined);
        const attempt = { operationId: id, allowance, account, address: request.ip };
        refuseIfWaiting(reply, await countAttempt(api.shop, attempt));
      }
      const call = { ...parts, caller, readFile: () => readUploadedFile(request) };
      // The call has just passed the schemas from which the handler's types are generated.
      const answer = await handle(call as never);
      reply.code(successStatus).header('cache-control', 'no-store');
      return sendAnswer(reply, answer, path, parts.query);
    },
  });
}

/** Serves each operation of openapi.yaml, and nothing else. */
export async function addApiRoutes(app: FastifyInstance, api: Api): Promise<void> {
  app.decorateRequest(CALLER, undefined);
  for (const operation of api.operations.filter(({ takesFile }) => !takesFile)) {
    addRoute(app, api, operation);
  }
  await app.register(async (uploads) => {
    await acceptFiles(uploads);
    for (const operation of api.operations.filter(({ takesFile }) => takesFile)) {
      addRoute(uploads, api, operation);
    }
  });
}
