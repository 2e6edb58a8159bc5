import { MEGABYTE, type Operation, type Schema } from './contract.ts';

export const KILOBYTE = 1024;

/** For a request that no call describes, and as room for the fields that a call ignores. */
export const SMALL_BODY_BYTES = 16 * KILOBYTE;
/** The most that a stranger may send: anyone can open a customer's account. */
export const MAX_OPEN_JSON_BYTES = 256 * KILOBYTE;
export const MAX_JSON_BYTES = MEGABYTE;

/** Some encoders write each Arabic or accented letter as `\uXXXX`. */
const BYTES_A_CHARACTER = 6;
/** A field's name, its punctuation and indentation, and a number or a word of an enumeration. */
const BYTES_A_VALUE = 64;

function largestJsonOf(schema: Schema | undefined): number {
  if (!schema) return 0;
  const { maxLength = 0, maxItems = 0, maxProperties = 0, properties = {}, allOf = [] } = schema;
  return [...Object.values(properties), ...allOf].reduce(
    (bytes, part) => bytes + largestJsonOf(part),
    BYTES_A_VALUE +
      maxLength * BYTES_A_CHARACTER +
      maxItems * largestJsonOf(schema.items) +
      maxProperties * largestJsonOf(schema.additionalProperties),
  );
}

/** Whether only the shop's own people get as far as sending the call's body. */
export function isForStaff({ access }: Operation): boolean {
  return access === 'admin' || access === 'staff';
}

/** What the call's schema allows, with room to spare. The staff's programs send back whole records. */
export function bodyLimitOf(operation: Operation): number {
  const [spare, most] = isForStaff(operation)
    ? [MAX_OPEN_JSON_BYTES, MAX_JSON_BYTES]
    : [SMALL_BODY_BYTES, MAX_OPEN_JSON_BYTES];
  const needed = Math.ceil(largestJsonOf(operation.jsonBody) / KILOBYTE) * KILOBYTE;
  return Math.min(needed + spare, most);
}
