import type { DefinedError } from 'ajv';
import type { Problems } from '#domain/shared/failure.ts';
import { phrase, type Phrase } from '#domain/texts/texts.ts';

const KINDS = ['string', 'number', 'integer', 'boolean', 'array', 'object'] as const;
const MAX_FIELDS = 20;

function kindOf(type: string): Phrase[] {
  return KINDS.filter((kind) => kind === type).map((kind) => phrase(`server.schema.kinds.${kind}`));
}

function problemOf(error: DefinedError): Phrase {
  switch (error.keyword) {
    case 'required':
      return phrase('server.schema.required');
    case 'type':
      return phrase('server.schema.expected', ...[error.params.type].flat().flatMap(kindOf));
    case 'enum':
      return phrase('server.schema.oneOf', error.params.allowedValues);
    case 'maxLength':
    case 'minimum':
    case 'maximum':
    case 'minItems':
    case 'maxItems':
      return phrase(`server.schema.${error.keyword}`, error.params.limit);
    case 'maxProperties':
      return phrase('server.schema.maxItems', error.params.limit);
    default:
      return phrase('server.schema.invalid');
  }
}

function pathOf(error: DefinedError): string {
  const steps = error.instancePath.split('/').slice(1);
  if (error.keyword === 'required') steps.push(error.params.missingProperty);
  return steps.map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~')).join('.');
}

/** Ajv's findings, by dotted path. */
export function toFieldErrors(errors: readonly DefinedError[]): Problems {
  return Object.fromEntries(
    errors.slice(0, MAX_FIELDS).map((error) => [pathOf(error), problemOf(error)]),
  );
}
