import { serverMessages } from '#domain/messages/server.ts';
import { Failure, hasErrors, onlyErrors, type FieldErrors } from '#domain/shared/failure.ts';

const LABELS = new Map<string, string>(Object.entries(serverMessages.labels));

interface Details {
  fields?: FieldErrors;
  /** More properties for the answer, beside `message` and `code`. */
  body?: object;
}

export function refusal(
  status: number,
  code: string,
  message: string,
  details: Details = {},
): Failure {
  return new Failure({ status, code, message, ...details });
}

/** `orderItems.1.qty` is named after its last known part, and its rank in the list. */
function labelOf(path: string): string {
  const parts = path.split('.');
  const label =
    LABELS.get(path) ??
    parts.map((part) => LABELS.get(part)).findLast((known) => known !== undefined) ??
    serverMessages.unnamedField;
  const index = parts.find((part) => /^\d+$/.test(part));
  return index === undefined ? label : serverMessages.ranked(label, Number(index) + 1);
}

/** A 400 whose message names the first faulty field. */
export function invalid(errors: FieldErrors): Failure {
  const fields = onlyErrors(errors);
  const [path = '', problem = ''] = Object.entries(fields)[0] ?? [];
  return refusal(400, 'invalid', serverMessages.aboutField(labelOf(path), problem), { fields });
}

export function refuseIfInvalid(errors: FieldErrors): void {
  if (hasErrors(errors)) throw invalid(errors);
}

export function forbidden(): Failure {
  return refusal(403, 'forbidden', serverMessages.forbidden);
}

export function notFound(message: string = serverMessages.notFound): Failure {
  return refusal(404, 'not_found', message);
}

export function conflict(code: string, message: string, details?: Details): Failure {
  return refusal(409, code, message, details);
}

export function sessionExpired(): Failure {
  return refusal(401, 'session_expired', serverMessages.sessionExpired);
}
