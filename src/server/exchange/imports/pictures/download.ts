import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { get as getHttp, type IncomingMessage } from 'node:http';
import { get as getHttps } from 'node:https';
import type { LookupFunction } from 'node:net';
import type { TLSSocket } from 'node:tls';
import { importPictureMessages } from '#domain/messages/import-pictures.ts';
import { Failure } from '#domain/shared/failure.ts';
import { MAX_UPLOAD_BYTES } from '#domain/shared/pictures.ts';
import { warning, type Warning } from '../warning.ts';
import { causeAgainst, isPublicAddress, type AddressRule } from './address-rule.ts';

export interface Network {
  resolve: (host: string) => Promise<LookupAddress[]>;
  allows: AddressRule;
  /** A certificate to trust, in the place of the usual authorities. */
  authority?: string;
  maxBytes: number;
  /** For one picture, redirects included. */
  pictureMs: number;
  /** For all of an import's, from the first. */
  totalMs: number;
}

/** Fails with a French cause, or with the reason for which the import was called off. */
export type Download = (url: URL) => Promise<Buffer>;

const INTERNET: Network = {
  resolve: (host) => lookup(host, { all: true }),
  allows: isPublicAddress,
  maxBytes: MAX_UPLOAD_BYTES,
  pictureMs: 30_000,
  totalMs: 30 * 60_000,
};
const MAX_REDIRECTS = 4;
const REDIRECTS = [301, 302, 303, 307, 308];
/** Node's own 250 ms would give up on an address that is merely far, for a next that may be dead. */
const PATIENCE_PER_ADDRESS_MS = 2500;
const HEADERS = {
  accept: 'image/jpeg,image/png,image/webp,*/*;q=0.5',
  'accept-encoding': 'identity',
  'user-agent': 'Animalerie',
};

const { download: messages, causes } = importPictureMessages;

function failure({ kind, message }: Warning): Failure {
  return new Failure({ code: kind, status: 0, message });
}

/** The socket connects to the very addresses that were checked, so a name cannot change sides. */
function checkedLookup({ resolve, allows }: Network): LookupFunction {
  return (host, { all }, answer) => {
    const onFound = (found: LookupAddress[]): void => {
      const [first] = found;
      if (!first) answer(failure(warning(messages, 'unknownHost')), '');
      else if (!found.every(({ address }) => allows(address)))
        answer(failure(warning(messages, 'notPublic')), '');
      else if (all) answer(null, found);
      else answer(null, first.address, first.family);
    };
    resolve(host).then(onFound, () => {
      onFound([]);
    });
  };
}

function request(url: URL, network: Network, signal: AbortSignal): Promise<IncomingMessage> {
  const cause = causeAgainst(url, network.allows);
  if (cause !== undefined) throw failure(cause);
  const get = url.protocol === 'https:' ? getHttps : getHttp;
  // An agent of its own lends it no socket that was opened without the check.
  const options = {
    agent: false,
    lookup: checkedLookup(network),
    headers: HEADERS,
    signal,
    ca: network.authority,
    autoSelectFamilyAttemptTimeout: PATIENCE_PER_ADDRESS_MS,
  };
  return new Promise((resolve, reject) => {
    const call = get(url, options, resolve).on('error', (error) => {
      const isUntrusted = Boolean((call.socket as TLSSocket | null)?.authorizationError);
      reject(isUntrusted ? failure(warning(messages, 'certificate')) : error);
    });
  });
}

/** A header is read a byte to a character, and an accent in an address takes two. */
function escapeBytes(header: string): string {
  return header.replace(
    /[\x80-\xff]/g,
    (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`,
  );
}

async function readBody(response: IncomingMessage, most: number): Promise<Buffer> {
  if (Number(response.headers['content-length']) > most)
    throw failure(warning(causes, 'tooLarge', most));
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > most) throw failure(warning(causes, 'tooLarge', most));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function follow(first: URL, network: Network, signal: AbortSignal): Promise<Buffer> {
  let url = first;
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const response = await request(url, network, signal);
    try {
      const { statusCode = 0, headers } = response;
      if (statusCode === 200) return await readBody(response, network.maxBytes);
      if (!REDIRECTS.includes(statusCode) || headers.location === undefined)
        throw failure(warning(messages, 'status', statusCode));
      const location = escapeBytes(headers.location);
      if (!URL.canParse(location, url.href)) throw failure(warning(messages, 'notWeb'));
      url = new URL(location, url);
    } finally {
      response.destroy();
    }
  }
  throw failure(warning(messages, 'redirects'));
}

/** The downloads of one import, which share its time. */
export function createDownloader(overrides: Partial<Network> = {}, signal?: AbortSignal): Download {
  const network = { ...INTERNET, ...overrides };
  let deadline: number | undefined;

  return async (url) => {
    signal?.throwIfAborted();
    deadline ??= performance.now() + network.totalMs;
    const left = deadline - performance.now();
    if (left <= 0) throw failure(warning(messages, 'outOfTime'));

    const own = new AbortController();
    const stop = (): void => {
      own.abort();
    };
    const timer = setTimeout(stop, Math.min(left, network.pictureMs));
    signal?.addEventListener('abort', stop);
    try {
      const bytes = await follow(url, network, own.signal);
      // A body of no stated length seems whole when it is cut short.
      own.signal.throwIfAborted();
      return bytes;
    } catch (error) {
      signal?.throwIfAborted();
      if (error instanceof Failure) throw error;
      if (!own.signal.aborted) throw failure(warning(messages, 'unreachable'));
      throw failure(
        left < network.pictureMs ? warning(messages, 'outOfTime') : warning(messages, 'tooSlow'),
      );
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', stop);
    }
  };
}
