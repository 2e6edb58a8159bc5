import multipart from '@fastify/multipart';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Failure } from '#domain/failure.ts';
import { serverMessages } from '#domain/messages/server.ts';
import { MAX_UPLOAD_BYTES } from '#domain/pictures.ts';
import { isRecord } from './contract.ts';
import { invalid, refusal } from './refusals.ts';

export const MAX_JSON_BYTES = 1024 * 1024;

/** The file, and room for whatever else its form holds. */
const MAX_FORM_BYTES = MAX_UPLOAD_BYTES + MAX_JSON_BYTES;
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
    limits: { fileSize: MAX_UPLOAD_BYTES, fieldSize: 1024, parts: 20 },
  });
}

function parseJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(strictUtf8.decode(bytes));
  } catch {
    throw refusal(400, 'malformed_json', serverMessages.malformedJson);
  }
}

export function readJsonBody({ body, headers }: FastifyRequest): Record<string, unknown> {
  if (!Buffer.isBuffer(body) || body.length === 0) return {};
  if (!JSON_TYPE.test(headers['content-type'] ?? '')) {
    throw refusal(415, 'wrong_type', serverMessages.notJson);
  }
  const json = parseJson(body) ?? {};
  if (!isRecord(json)) throw refusal(400, 'malformed_json', serverMessages.notAnObject);
  return json;
}

async function findFile(request: FastifyRequest): Promise<Buffer | undefined> {
  let file: Buffer | undefined;
  for await (const part of request.files()) {
    if (part.fieldname === FILE_FIELD && !file) file = await part.toBuffer();
    else part.file.resume();
  }
  return file;
}

function fileTooLarge(): Failure {
  const message = serverMessages.fileTooLarge;
  return refusal(413, 'too_large', message, { fields: { [FILE_FIELD]: message } });
}

/** The form's parser keeps no more than the limit, but would read an endless body to its end. */
function overflowOf({ raw }: FastifyRequest): Promise<never> {
  return new Promise((_resolve, reject) => {
    let received = 0;
    const count = (chunk: Buffer): void => {
      received += chunk.length;
      if (received <= MAX_FORM_BYTES) return;
      raw.off('data', count).unpipe().resume();
      reject(fileTooLarge());
    };
    raw.on('data', count);
  });
}

export async function readUploadedFile(request: FastifyRequest): Promise<Buffer> {
  if (!request.isMultipart()) throw invalid({ [FILE_FIELD]: serverMessages.fileRequired });
  if (Number(request.headers['content-length']) > MAX_FORM_BYTES) throw fileTooLarge();
  const reading = findFile(request).catch((error: unknown) => {
    const isTooLarge = error instanceof request.server.multipartErrors.RequestFileTooLargeError;
    throw isTooLarge ? fileTooLarge() : invalid({ [FILE_FIELD]: serverMessages.fileUnreadable });
  });
  const file = await Promise.race([reading, overflowOf(request)]);
  if (!file) throw invalid({ [FILE_FIELD]: serverMessages.fileRequired });
  return file;
}
