import type { DefinedError } from 'ajv';
import { serverMessages } from '#domain/messages/server.ts';
import type { FieldErrors } from '#domain/shared/failure.ts';

const messages = serverMessages.schema;
const KINDS = new Map<string, string>(Object.entries(messages.kinds));
const MAX_FIELDS = 20;

function problemOf(error: DefinedError): string {
  switch (error.keyword) {
    case 'required':
      return messages.required;
    case 'type':
      return messages.expected([error.params.type].flat().flatMap((type) => KINDS.get(type) ?? []));
    case 'enum':
      return messages.oneOf(error.params.allowedValues);
    case 'maxLength':
    case 'minimum':
    case 'maximum':
    case 'minItems':
    case 'maxItems':
      return messages[error.keyword](error.params.limit);
    case 'maxProperties':
      return messages.maxItems(error.params.limit);
    default:
      return messages.invalid;
  }
}

function pathOf(error: DefinedError): string {
  const steps = error.instancePath.split('/').slice(1);
  if (error.keyword === 'required') steps.push(error.params.missingProperty);
  return steps.map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~')).join('.');
}

/** Ajv's findings, in French, by dotted path. */
export function toFieldErrors(errors: readonly DefinedError[]): FieldErrors {
  return Object.fromEntries(
    errors.slice(0, MAX_FIELDS).map((error) => [pathOf(error), problemOf(error)]),
  );
}
