import multipart from '@fastify/multipart';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Failure } from '#domain/shared/failure.ts';
import { phrase } from '#domain/texts/texts.ts';
import { isRecord, MEGABYTE } from './contract.ts';
import { invalid, refusal } from './refusals.ts';

export interface Upload {
  name: string;
  bytes: Buffer;
}

/** Room for whatever else a file's form holds. */
const MAX_FORM_EXTRA_BYTES = MEGABYTE;
const MAX_NAME_LENGTH = 255;
const FILE_FIELD = 'file';
const JSON_TYPE = /^application\/(?:[\w.-]+\+)?json\s*(?:;|$)/i;
const strictUtf8 = new TextDecoder('utf-8', { fatal: true });

/** Bodies stay bytes until a route asks, so that an empty one passes under any content type. */
export function keepBodiesRaw(app: FastifyInstance): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, bytes, done) => {
    done(null, bytes);
  });
}

export async function acceptFiles(app: FastifyInstance): Promise<void> {
  await app.register(multipart, {
    limits: { fieldSize: 1024, parts: 20 },
  });
}

function parseJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(strictUtf8.decode(bytes));
  } catch {
    throw refusal(400, 'malformed_json', phrase('server.malformedJson'));
  }
}

export function readJsonBody({ body, headers }: FastifyRequest): Record<string, unknown> {
  if (!Buffer.isBuffer(body) || body.length === 0) return {};
  if (!JSON_TYPE.test(headers['content-type'] ?? '')) {
    throw refusal(415, 'wrong_type', phrase('server.notJson'));
  }
  const json = parseJson(body) ?? {};
  if (!isRecord(json)) throw refusal(400, 'malformed_json', phrase('server.notAnObject'));
  return json;
}

/** A part that is typed as bytes may come without a name. */
function nameOf({ filename = '' }: { filename?: string }): string {
  return filename.slice(0, MAX_NAME_LENGTH).replace(/[\0\p{Cs}]/gu, '');
}

async function findFile(request: FastifyRequest, fileSize: number): Promise<Upload | undefined> {
  let file: Upload | undefined;
  for await (const part of request.files({ limits: { fileSize } })) {
    if (part.fieldname !== FILE_FIELD || file) part.file.resume();
    else file = { name: nameOf(part), bytes: await part.toBuffer() };
  }
  return file;
}

function fileTooLarge(maxBytes: number): Failure {
  const message = phrase('server.fileTooLarge', maxBytes / MEGABYTE);
  return refusal(413, 'too_large', message, { fields: { [FILE_FIELD]: message } });
}

/** The form's parser keeps no more than the limit, but would read an endless body to its end. */
function overflowOf({ raw }: FastifyRequest, maxBytes: number): Promise<never> {
  return new Promise((_resolve, reject) => {
    let received = 0;
    const count = (chunk: Buffer): void => {
      received += chunk.length;
      if (received <= maxBytes + MAX_FORM_EXTRA_BYTES) return;
      raw.off('data', count).unpipe().resume();
      reject(fileTooLarge(maxBytes));
    };
    raw.on('data', count);
  });
}

export async function readUploadedFile(request: FastifyRequest, maxBytes: number): Promise<Upload> {
  if (!request.isMultipart()) throw invalid({ [FILE_FIELD]: phrase('server.fileRequired') });
  if (Number(request.headers['content-length']) > maxBytes + MAX_FORM_EXTRA_BYTES)
    throw fileTooLarge(maxBytes);
  const reading = findFile(request, maxBytes).catch((error: unknown) => {
    const isTooLarge = error instanceof request.server.multipartErrors.RequestFileTooLargeError;
    throw isTooLarge
      ? fileTooLarge(maxBytes)
      : invalid({ [FILE_FIELD]: phrase('server.fileUnreadable') });
  });
  const file = await Promise.race([reading, overflowOf(request, maxBytes)]);
  if (!file) throw invalid({ [FILE_FIELD]: phrase('server.fileRequired') });
  return file;
}
