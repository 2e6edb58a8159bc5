import { importFieldMessages as messages } from '#domain/messages/import-fields.ts';
import { columnLetters } from '#domain/shared/column-letters.ts';
import {
  IMPORT_FIELD_LABELS,
  isImportField,
  REPEATABLE_FIELDS,
  type ImportMapping,
} from './import-fields.ts';

interface ColumnChoice {
  index: number;
  /** Anything but a field's name leaves the column out. */
  field?: string;
}

/** In the order of the columns. */
export function mappingFrom(columns: readonly ColumnChoice[]): ImportMapping {
  return columns
    .flatMap(({ index, field = '' }) => (isImportField(field) ? { index, field } : []))
    .sort((a, b) => a.index - b.index);
}

export function isSameMapping(one: ImportMapping, other: ImportMapping): boolean {
  return JSON.stringify(mappingFrom(one)) === JSON.stringify(mappingFrom(other));
}

export function withField(mapping: ImportMapping, choice: ColumnChoice): ImportMapping {
  const others = mapping.filter(({ index }) => index !== choice.index);
  return mappingFrom([...others, choice]);
}

/** The part of `checkMapping`'s verdict that one column can mend. */
export function faultOfColumn(mapping: ImportMapping, column: number): string | undefined {
  const field = mapping.find(({ index }) => index === column)?.field;
  if (field === undefined || REPEATABLE_FIELDS.includes(field)) return undefined;
  const label = IMPORT_FIELD_LABELS[field];
  const rival = mapping.find((other) => other.field === field && other.index !== column)?.index;
  if (rival !== undefined) {
    const [first, second] = [Math.min(column, rival), Math.max(column, rival)];
    return messages.fieldTwice(label, columnLetters(first), columnLetters(second));
  }
  const lacksPrice = field === 'formerPrice' && !mapping.some((other) => other.field === 'price');
  return lacksPrice ? messages.needsPrice(label) : undefined;
}
