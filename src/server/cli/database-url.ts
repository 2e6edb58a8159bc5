import { postgresMessages as messages } from '#domain/messages/postgres.ts';
import { UnavailableError } from '#server/platform/db/errors.ts';
import { NewerDataError, OlderDataError } from '#server/platform/db/migrate.ts';
import { WrongEncodingError } from '#server/platform/db/open.ts';
import { codeOf, Mistake } from '#server/platform/mistake.ts';
import { fromEnvironment } from './options.ts';

const BY_SQLSTATE: Partial<Record<string, string>> = {
  '28000': messages.signInRefused,
  '28P01': messages.signInRefused,
  '3D000': messages.databaseMissing,
  '3F000': messages.rightsMissing,
  '42501': messages.rightsMissing,
  '42703': messages.tablesTaken,
  '42P07': messages.tablesTaken,
};

const UNTRUSTED = /CERT|LEAF_SIGNATURE/;

export function readDatabaseUrl(): string | undefined {
  const url = fromEnvironment('DATABASE_URL');
  if (url === undefined) return undefined;
  // `user@/shop?host=/run/postgresql` names a socket, and is no URL until it is given a host.
  const isValid = /^postgres(?:ql)?:\/\//.test(url) && URL.canParse(url.replace('@/', '@socket/'));
  if (!isValid) throw new Mistake(messages.urlInvalid);
  return url;
}

/** Why PostgreSQL would not open, when the operator can put it right. */
export function postgresProblem(error: unknown): string | undefined {
  if (error instanceof NewerDataError) return messages.dataNewer;
  if (error instanceof OlderDataError) return messages.dataOlder;
  if (error instanceof WrongEncodingError) return messages.wrongEncoding;
  if (!(error instanceof UnavailableError)) return BY_SQLSTATE[codeOf(error)];
  // The driver's error has no code when the server wants a password and the URL has none.
  if (String(error.cause).includes('SASL')) return messages.signInRefused;
  const code = codeOf(error.cause);
  if (UNTRUSTED.test(code)) return messages.certificateRefused(code);
  const { syscall, path = '' } = (error.cause ?? {}) as Partial<NodeJS.ErrnoException>;
  if (syscall === 'open') return messages.certificateUnreadable(path);
  return BY_SQLSTATE[code] ?? messages.unreachable(code);
}
