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

interface SmtpFault {
  code?: string;
  command?: string;
  responseCode?: number;
}

/** Without the server's own words, which may quote an address or a link. */
export function faultOf(error: unknown): SmtpFault {
  const { code, command, responseCode }: SmtpFault & Partial<Error> =
    error instanceof Error ? error : {};
  return { code, command, responseCode };
}

export function isRecipientRefused({ command, responseCode = 0 }: SmtpFault): boolean {
  return command === 'RCPT TO' && responseCode >= 500;
}
