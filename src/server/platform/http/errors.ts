import { STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { commonMessages } from '#domain/messages/common.ts';
import { serverMessages } from '#domain/messages/server.ts';
import { Failure, hasErrors } from '#domain/shared/failure.ts';
import { isUnavailable } from '../db/errors.ts';
import { KILOBYTE, MAX_JSON_BYTES } from './body-limits.ts';
import { isRecord } from './contract.ts';
import { describeRequest } from './log.ts';
import { notFound, refusal } from './refusals.ts';

const RETRY_AFTER_SECONDS = 5;

function unreadable(status: number): Failure {
  return refusal(status, 'unreadable', serverMessages.unreadableRequest);
}

export function tooSlow(): Failure {
  return refusal(408, 'too_slow', serverMessages.tooSlow);
}

/** Fastify and its plugins refuse some requests themselves, in English. */
export function asRefusal(error: unknown, bodyLimit = MAX_JSON_BYTES): Failure | undefined {
  if (error instanceof Failure) return error.status >= 400 ? error : undefined;
  const status = isRecord(error) ? Number(error.statusCode) : NaN;
  if (status === 403 || status === 404) return notFound();
  if (status === 413)
    return refusal(413, 'too_large', serverMessages.bodyTooLarge(bodyLimit / KILOBYTE));
  if (status === 415) return refusal(415, 'wrong_type', serverMessages.notJson);
  return status >= 400 && status < 500 ? unreadable(status) : undefined;
}

export function asFault(error: unknown): Failure {
  if (isUnavailable(error)) return refusal(503, 'shop_unavailable', serverMessages.unavailable);
  return refusal(500, 'unexpected', commonMessages.unexpectedFailure);
}

function bodyOf({ message, code, fields, body }: Failure): object {
  return { ...(isRecord(body) && body), message, code, ...(hasErrors(fields) && { fields }) };
}

export function sendRefusal(reply: FastifyReply, failure: Failure): void {
  if (failure.status === 401) reply.header('www-authenticate', 'Bearer');
  if (failure.status === 503) reply.header('retry-after', RETRY_AFTER_SECONDS);
  reply
    .code(failure.status)
    .header('cache-control', 'no-store')
    .type('application/json; charset=utf-8')
    .send(bodyOf(failure));
}

export function answerError(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const refused = asRefusal(error, request.routeOptions.bodyLimit);
  // A sender who is cut off may never read why. The rest of its body is dropped as it comes.
  if (refused?.status === 413) reply.removeHeader('connection');
  if (!refused) request.log.error({ err: error, ...describeRequest(request) }, 'request failed');
  sendRefusal(reply, refused ?? asFault(error));
}

/** For a connection that is about to be closed, and has no answer under way. */
export function writeRefusal(socket: Duplex, failure: Failure): void {
  const body = JSON.stringify(bodyOf(failure));
  const head = [
    `HTTP/1.1 ${failure.status} ${STATUS_CODES[failure.status] ?? ''}`,
    'Content-Type: application/json; charset=utf-8',
    `Content-Length: ${Buffer.byteLength(body)}`,
    'Connection: close',
  ];
  if (socket.writable) socket.write(`${head.join('\r\n')}\r\n\r\n${body}`);
}

function clientFailure({ code }: NodeJS.ErrnoException): Failure {
  if (code === 'HPE_HEADER_OVERFLOW')
    return refusal(431, 'too_large', serverMessages.headersTooLarge);
  return code === 'ERR_HTTP_REQUEST_TIMEOUT' ? tooSlow() : unreadable(400);
}

/** Answers what Node could not even read as HTTP. */
export function answerClientError(error: NodeJS.ErrnoException, socket: Duplex): void {
  writeRefusal(socket, clientFailure(error));
  socket.destroy();
}
