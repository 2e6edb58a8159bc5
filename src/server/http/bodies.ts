import multipart from '@fastify/multipart';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { serverMessages } from '#domain/messages/server.ts';
import { MAX_UPLOAD_BYTES } from '#domain/pictures.ts';
import { isRecord } from './contract.ts';
import { invalid, refusal } from './refusals.ts';

export const MAX_JSON_BYTES = 1024 * 1024;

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

export async function readUploadedFile(request: FastifyRequest): Promise<Buffer> {
  if (!request.isMultipart()) throw invalid({ [FILE_FIELD]: serverMessages.fileRequired });
  const file = await findFile(request).catch((error: unknown) => {
    if (error instanceof request.server.multipartErrors.RequestFileTooLargeError) {
      const message = serverMessages.fileTooLarge;
      throw refusal(413, 'too_large', message, { fields: { [FILE_FIELD]: message } });
    }
    throw invalid({ [FILE_FIELD]: serverMessages.fileUnreadable });
  });
  if (!file) throw invalid({ [FILE_FIELD]: serverMessages.fileRequired });
  return file;
}
