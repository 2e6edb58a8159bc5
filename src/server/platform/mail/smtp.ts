import { Socket } from 'node:net';
import type { SendMailOptions } from 'nodemailer';

const ATTEMPT_MS = 60_000;

/** The socket is ours because nodemailer has no way to abandon a server that hangs. */
export async function sendBySmtp(
  url: string,
  message: SendMailOptions,
  signal?: AbortSignal,
): Promise<void> {
  const { createTransport } = await import('nodemailer');
  signal?.throwIfAborted();
  const socket = new Socket();
  let isAbandoned = false;
  const abandon = (): void => {
    isAbandoned = true;
    socket.destroy(new Error('The attempt was abandoned.'));
  };
  // nodemailer reports the errors. It listens, and connects, only once it has looked the name up.
  socket.on('error', () => undefined);
  socket.on('connect', () => {
    if (isAbandoned) abandon();
  });
  const deadline = setTimeout(abandon, ATTEMPT_MS);
  signal?.addEventListener('abort', abandon);
  try {
    // A password never travels in the clear.
    const requireTLS = new URL(url).username !== '';
    await createTransport({ url, socket, requireTLS }).sendMail(message);
  } finally {
    clearTimeout(deadline);
    signal?.removeEventListener('abort', abandon);
    socket.destroy();
  }
}

export interface SmtpFault {
  code?: string;
  command?: string;
  responseCode?: number;
  /** The enhanced status of RFC 3463, such as `5.7.1`. */
  status?: string;
}

const STATUS = /^\d{3}[ -]([45]\.\d{1,3}\.\d{1,3})\b|\(#([45]\.\d{1,3}\.\d{1,3})\)/;
/** No such mailbox or domain, a malformed address, one that has moved or is closed. */
const BAD_ADDRESS = /^5\.(?:1\.(?:[12346]|10)|2\.1)$/;
const VAGUE_STATUS = /^5\.[01]\.0$/;
const ADDRESS_REPLIES = [501, 550, 551, 553];
/** Servers hold back until `RCPT TO` what they have against the sender, often under a bare 550. */
const ABOUT_THE_SENDER =
  /relay|sender|auth|log(?:ged)?[ -]?in|rcpthosts|helo|block|blacklist|spam|spf|polic|denied|limit|quota/i;

function replyOf(error: unknown): SmtpFault & { response?: string } {
  const reply: SmtpFault & Partial<Error> = error instanceof Error ? error : {};
  return reply;
}

/** Without the server's own words, which may quote an address or a link. */
export function faultOf(error: unknown): SmtpFault {
  const { code, command, responseCode, response = '' } = replyOf(error);
  const [, leading, trailing] = STATUS.exec(response) ?? [];
  return { code, command, responseCode, status: leading ?? trailing };
}

/** Whether the address itself is at fault, so that no change of settings would get the mail through. */
export function isRecipientRefused(error: unknown): boolean {
  const { command, responseCode = 0, status = '5.0.0' } = faultOf(error);
  if (command !== 'RCPT TO' || responseCode < 500) return false;
  if (!VAGUE_STATUS.test(status)) return BAD_ADDRESS.test(status);
  const words = replyOf(error).response?.replace(/\S+@\S+/g, '') ?? '';
  return ADDRESS_REPLIES.includes(responseCode) && !ABOUT_THE_SENDER.test(words);
}
