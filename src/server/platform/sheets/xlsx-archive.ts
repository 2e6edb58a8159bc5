import { setImmediate as nextTurn } from 'node:timers/promises';
import iconv from 'iconv-lite';
import { SaxesParser } from 'saxes';
import { fromBufferPromise, type Entry } from 'yauzl';
import { sheetMessages as messages } from '#domain/messages/sheets.ts';
import { Failure } from '#domain/shared/failure.ts';
import { MAX_TEXT_BYTES, tooLarge, unreadable, wrongType } from './rows.ts';

export type Attributes = Partial<Record<string, string>>;

/** Tags are named without their prefix, which each program chooses. */
export interface XmlListener {
  open?: (tag: string, attributes: Attributes) => void;
  text?: (text: string) => void;
  close?: (tag: string) => void;
}

export interface Archive {
  has: (path: string) => boolean;
  text: (path: string) => AsyncGenerator<string>;
  /** Parses a part, and pauses after each chunk. */
  scan: (path: string, listener: XmlListener) => AsyncGenerator<void>;
  read: (path: string, listener: XmlListener) => Promise<void>;
}

const MAX_ENTRIES = 20_000;
const MAX_DEPTH = 100;
const CHUNK_BYTES = 64 * 1024;

function refuseAsBroken(error: unknown): never {
  throw error instanceof Failure ? error : unreadable(messages.broken);
}

function parserFor({ open, text, close }: XmlListener): SaxesParser {
  const parser = new SaxesParser();
  const localName = (name: string): string => name.slice(name.indexOf(':') + 1);
  let depth = 0;
  parser.on('opentag', ({ name, attributes }) => {
    if (++depth > MAX_DEPTH) throw unreadable(messages.broken);
    open?.(localName(name), attributes);
  });
  parser.on('closetag', ({ name }) => {
    depth -= 1;
    close?.(localName(name));
  });
  if (text) {
    parser.on('text', text);
    parser.on('cdata', text);
  }
  return parser;
}

async function listParts(
  bytes: Buffer,
  maxUnpacked: number,
): Promise<Map<string, () => Promise<AsyncIterable<Buffer>>>> {
  const zip = await fromBufferPromise(bytes);
  if (zip.entryCount > MAX_ENTRIES) throw wrongType(messages.notASheet);
  const entries: Entry[] = [];
  for await (const entry of zip.eachEntry()) entries.push(entry);
  if (entries.some((entry) => entry.isEncrypted())) throw wrongType(messages.protected);
  // Only XML is ever unpacked, and a part fails as soon as it outgrows the size that it declares.
  const parts = entries.filter(({ fileName }) => /\.(?:xml|rels)$/i.test(fileName));
  const unpacked = parts.reduce((sum, part) => sum + part.uncompressedSize, 0);
  if (unpacked > maxUnpacked) throw tooLarge(messages.tooLargeUnpacked(maxUnpacked));
  return new Map(
    parts.map((part) => [part.fileName.toLowerCase(), () => zip.openReadStreamPromise(part)]),
  );
}

export async function openArchive(bytes: Buffer, maxUnpacked: number): Promise<Archive> {
  const parts = await listParts(bytes, maxUnpacked).catch(refuseAsBroken);

  async function* text(path: string): AsyncGenerator<string> {
    const openPart = parts.get(path.toLowerCase());
    if (!openPart) throw unreadable(messages.broken);
    const decoder = iconv.getDecoder('utf-8');
    let sinceTag = 0;
    try {
      for await (const chunk of await openPart()) {
        for (let start = 0; start < chunk.length; start += CHUNK_BYTES) {
          const piece = decoder.write(chunk.subarray(start, start + CHUNK_BYTES));
          sinceTag = piece.includes('<') ? 0 : sinceTag + piece.length;
          if (sinceTag > MAX_TEXT_BYTES) throw tooLarge(messages.cellTooLong);
          yield piece;
          await nextTurn();
        }
      }
    } catch (error) {
      refuseAsBroken(error);
    }
  }

  async function* scan(path: string, listener: XmlListener): AsyncGenerator<void> {
    const parser = parserFor(listener);
    try {
      for await (const piece of text(path)) {
        parser.write(piece);
        yield;
      }
      parser.close();
    } catch (error) {
      refuseAsBroken(error);
    }
  }

  return {
    has: (path) => parts.has(path.toLowerCase()),
    text,
    scan,
    async read(path, listener) {
      const chunks = scan(path, listener);
      while (!(await chunks.next()).done);
    },
  };
}
