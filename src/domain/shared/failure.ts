import { commonMessages } from '#domain/messages/common.ts';

/** A French message for each faulty field, by the field's dotted path. */
export type FieldErrors = Partial<Record<string, string>>;

interface FailureDetails {
  code: string;
  message: string;
  /** The HTTP status, or 0 when no answer came. */
  status: number;
  fields?: FieldErrors;
  /** The whole answer, for the refusals that carry more than a message. */
  body?: unknown;
}

/** Why some work did not succeed, in words that are ready to show. */
export class Failure extends Error {
  readonly code: string;
  readonly status: number;
  readonly fields: FieldErrors;
  readonly body: unknown;

  constructor({ code, message, status, fields = {}, body }: FailureDetails) {
    super(message);
    this.code = code;
    this.status = status;
    this.fields = fields;
    this.body = body;
  }
}

export function networkFailure(): Failure {
  return new Failure({ code: 'network', message: commonMessages.networkFailure, status: 0 });
}

/** A write got no answer, and neither did the reading that would have told what became of it. */
export function outcomeUnknown(): Failure {
  return new Failure({
    code: 'outcome_unknown',
    message: commonMessages.outcomeUnknown,
    status: 0,
  });
}

/** Whatever was thrown, as something that a shopper may read. */
export function toFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  return new Failure({ code: 'unexpected', message: commonMessages.unexpectedFailure, status: 0 });
}

/** No verdict came from the shop, so a write may have worked, or not. */
export function isUnanswered(error: unknown): boolean {
  const { status } = toFailure(error);
  return status < 400 || status >= 500;
}

/** The write was made from a view that someone has changed since. */
export function isOutdated(error: unknown): boolean {
  return toFailure(error).code === 'outdated_version';
}

export function hasErrors(errors: FieldErrors): boolean {
  return Object.values(errors).some((message) => message !== undefined);
}

/** The same errors without the fields that are fine. */
export function onlyErrors(errors: FieldErrors): FieldErrors {
  return Object.fromEntries(Object.entries(errors).filter(([, message]) => message !== undefined));
}
