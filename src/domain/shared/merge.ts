// While a form is open, others may save the same record. Their changes are laid under the typing.
import { mergeMessages as messages } from '#domain/messages/merge.ts';
import { pictureIdOf } from './pictures.ts';
import { outcomeOf, type Versions } from './three-way.ts';

const LONGEST_QUOTE = 120;

/** What somebody else changed in one field, in words that are ready to show. */
export interface FieldChange {
  label: string;
  before?: string;
  theirs: string;
  /** Present when this form changed it too. It is then what the form keeps. */
  mine?: string;
}

export interface Merged<Value> {
  value: Value;
  changes: FieldChange[];
}

type FieldValue = string | number | boolean | string[] | undefined;

export function keysOf<Key extends string>(record: Record<Key, string>): Key[] {
  return Object.keys(record).filter((key): key is Key => key in record);
}

function inWords(value: FieldValue): string {
  if (typeof value === 'boolean') return value ? messages.yes : messages.no;
  const text = [value].flat().join(', ');
  if (pictureIdOf(text) !== undefined) return messages.picture;
  const letters = Array.from(text);
  if (letters.length > LONGEST_QUOTE) return `${letters.slice(0, LONGEST_QUOTE).join('')}…`;
  return text || messages.blank;
}

export function mergeValue<Value>(
  label: string,
  versions: Versions<Value>,
  describe: (value: Value) => string,
  identify?: (value: Value) => string,
): Merged<Value> {
  const { before, theirs, mine } = versions;
  const outcome = outcomeOf(versions, identify);
  if (outcome === 'mine') return { value: mine, changes: [] };
  const change = { label, before: describe(before), theirs: describe(theirs) };
  return outcome === 'theirs'
    ? { value: theirs, changes: [change] }
    : { value: mine, changes: [{ ...change, mine: describe(mine) }] };
}

/** Merges each field that `labels` names. The others stay as they are in `mine`. */
export function mergeFields<Key extends string, Fields extends Record<Key, FieldValue>>(
  labels: Record<Key, string>,
  { before, theirs, mine }: Versions<Fields>,
): Merged<Fields> {
  const merged: Merged<Fields> = { value: { ...mine }, changes: [] };
  for (const key of keysOf(labels)) {
    const versions = { before: before[key], theirs: theirs[key], mine: mine[key] };
    const { value, changes } = mergeValue(labels[key], versions, inWords);
    merged.value[key] = value;
    merged.changes.push(...changes);
  }
  return merged;
}
