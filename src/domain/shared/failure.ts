import { commonMessages as common } from '#domain/messages/common.ts';
import { phrase, word, type Phrase, type Texts, type Wording } from '#domain/texts/texts.ts';

/** What is wrong with each faulty field, by the field's dotted path, before it is worded. */
export type Problems = Partial<Record<string, Wording>>;

/** A message for each faulty field, by the field's dotted path. */
export type FieldErrors = Partial<Record<string, string>>;

interface FailureDetails {
  code: string;
  message: string;
  /** The message and the fields as codes, where a shopper may meet them. */
  phrases?: { message: Wording; fields?: Problems };
  /** The HTTP status, or 0 when no answer came. */
  status: number;
  fields?: FieldErrors;
  /** The whole answer, for the refusals that carry more than a message. */
  body?: unknown;
}

/** Why some work did not succeed, in words for the staff. A shopper reads `messageIn`. */
export class Failure extends Error {
  readonly code: string;
  readonly status: number;
  readonly fields: FieldErrors;
  readonly body: unknown;
  private readonly phrases: FailureDetails['phrases'];

  constructor({ code, message, phrases, status, fields = {}, body }: FailureDetails) {
    super(message);
    this.code = code;
    this.status = status;
    this.fields = fields;
    this.body = body;
    this.phrases = phrases;
  }

  messageIn(texts: Texts): string {
    return word(this.phrases?.message ?? this.message, texts);
  }

  fieldsIn(texts: Texts): FieldErrors {
    return wordProblems(this.phrases?.fields ?? this.fields, texts);
  }
}

/** For when the shop gave no words of its own. */
export function ownFailure(code: string, wording: Phrase, status = 0, body?: unknown): Failure {
  const message = word(wording, { common });
  return new Failure({ code, message, phrases: { message: wording }, status, body });
}

export function networkFailure(): Failure {
  return ownFailure('network', phrase('common.networkFailure'));
}

/** A write got no answer, and neither did the reading that would have told what became of it. */
export function outcomeUnknown(): Failure {
  return ownFailure('outcome_unknown', phrase('common.outcomeUnknown'));
}

/** Whatever was thrown, as something that a shopper may read. */
export function toFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  return ownFailure('unexpected', phrase('common.unexpectedFailure'));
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

export function hasErrors(errors: Problems): boolean {
  return Object.values(errors).some((message) => message !== undefined);
}

/** The same errors without the fields that are fine. */
export function onlyErrors<Problem>(
  errors: Partial<Record<string, Problem>>,
): Partial<Record<string, Problem>> {
  return Object.fromEntries(Object.entries(errors).filter(([, message]) => message !== undefined));
}

export function wordProblems(problems: Problems, texts: Partial<Texts>): FieldErrors {
  return Object.fromEntries(
    Object.entries(problems).map(([path, problem]) => [path, problem && word(problem, texts)]),
  );
}
