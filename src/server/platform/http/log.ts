import type {
  FastifyBaseLogger,
  FastifyReply,
  FastifyRequest,
  FastifyServerOptions,
} from 'fastify';
import type { Shop } from '../shop.ts';

export const LOG_LEVELS = ['silent', 'error', 'warn', 'info', 'debug'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

/** Takes one line of JSON at a time. */
export interface LogOutput {
  write: (line: string) => void;
}

/** The shop logs no secret itself, but a library's error may quote one. */
const SECRETS = [
  /(?<=:\/\/[^\s/:]*:)\S+(?=@)/g, // The password of a connection URL.
  /(?<=\b(?:token|password|pass)=)[^\s&"']+/gi,
  /\$argon2[\w$=,+/]+/g,
  /(?<![\w-])[\w-]{43}(?![\w-])/g, // The token of a session or of a one-time link.
  /[0-9a-f]{32,}/g, // An order's id, or a token's digest.
];

function masked(_key: string, value: unknown): unknown {
  if (typeof value !== 'string') return value;
  return SECRETS.reduce((text, secret) => text.replace(secret, '[hidden]'), value);
}

/** Drivers attach rows and whole connections to their errors, so only these fields are kept. */
function describeError(error: unknown): {
  type: string;
  message: string;
  stack: string;
  code?: unknown;
  cause?: string;
} {
  if (!(error instanceof Error)) return { type: typeof error, message: String(error), stack: '' };
  const { name, message, stack = '', cause } = error;
  return {
    type: name,
    message,
    stack,
    ...('code' in error && { code: error.code }),
    ...(cause instanceof Error && { cause: cause.message }),
  };
}

export function loggerOptions(level: LogLevel, output: LogOutput): FastifyServerOptions['logger'] {
  const write = (line: string): void => {
    try {
      output.write(`${JSON.stringify(JSON.parse(line), masked)}\n`);
    } catch {
      // The line is lost, and there is nowhere left to say so. The shop goes on selling.
    }
  };
  return {
    level,
    stream: { write },
    serializers: { err: describeError },
    formatters: { level: (label) => ({ level: label }) },
    timestamp: () => `,"time":"${new Date().toISOString()}"`,
  };
}

export function warnThrough(log: FastifyBaseLogger): Shop['warn'] {
  return (error, message) => {
    log.warn({ err: error }, message);
  };
}

/** The route and not the URL, which may hold an order's tracking id or a link's token. */
export function describeRequest({ method, routeOptions }: FastifyRequest): object {
  return { method, route: routeOptions.url };
}

export function logAnswer(request: FastifyRequest, reply: FastifyReply, account?: string): void {
  const outcome = { status: reply.statusCode, ms: Math.round(reply.elapsedTime) };
  request.log.info(
    { ...describeRequest(request), ...outcome, address: request.ip, account },
    'request answered',
  );
}
