import { wordsOf } from '#domain/shared/text.ts';

export const STATEMENT_ROLES = [
  'orderColumn',
  'trackingColumn',
  'collectedColumn',
  'feeColumn',
  'otherFeeColumn',
  'withheldColumn',
  'netColumn',
  'statusColumn',
  'dateColumn',
] as const;

/** The uses that any number of columns may share. */
export const COLUMN_LISTS = ['moreFeeColumns', 'ignoredColumns'] as const;

export type StatementRole = (typeof STATEMENT_ROLES)[number];
export type ColumnList = (typeof COLUMN_LISTS)[number];
export type ColumnUse = StatementRole | ColumnList;

type Mapping<Column> = Partial<Record<StatementRole, Column> & Record<ColumnList, Column[]>>;

/** The columns of the file, from 0, that have each use. */
export type StatementMapping = Mapping<number>;
/** A mapping by header, which holds when columns move. `repeat` tells equal headers apart. */
export type NamedMapping = Mapping<{ name: string; repeat: number }>;

export const MAX_STATEMENT_BYTES = 5 * 1024 * 1024;

export interface Heading {
  index: number;
  header: string;
}

export const plainHeader = (header: string): string => wordsOf(header).join(' ');

export function usesOf<Column>(mapping: Mapping<Column>): [ColumnUse, Column][] {
  const uses: [ColumnUse, Column | undefined][] = [
    ...STATEMENT_ROLES.map((role): [ColumnUse, Column | undefined] => [role, mapping[role]]),
    ...COLUMN_LISTS.flatMap((list) =>
      (mapping[list] ?? []).map((column): [ColumnUse, Column] => [list, column]),
    ),
  ];
  return uses.filter((use): use is [ColumnUse, Column] => use[1] !== undefined);
}

const isList = (use: ColumnUse): use is ColumnList => COLUMN_LISTS.some((list) => list === use);

function mappingOf<Column>(uses: readonly [ColumnUse, Column | undefined][]): Mapping<Column> {
  const mapping: Mapping<Column> = {};
  for (const [use, column] of uses) {
    if (column === undefined) continue;
    if (isList(use)) mapping[use] = [...(mapping[use] ?? []), column];
    else mapping[use] = column;
  }
  return mapping;
}

export function columnUseOf(mapping: StatementMapping, index: number): ColumnUse | undefined {
  return usesOf(mapping).find(([, column]) => column === index)?.[0];
}

export function feeColumnsOf(mapping: StatementMapping): number[] {
  const { feeColumn, otherFeeColumn, moreFeeColumns = [] } = mapping;
  return [feeColumn, otherFeeColumn, ...moreFeeColumns].filter((column) => column !== undefined);
}

export function withoutColumns(mapping: StatementMapping, dropped: number[]): StatementMapping {
  return mappingOf(usesOf(mapping).filter(([, column]) => !dropped.includes(column)));
}

/** A column has one use, so it leaves the one that it had. */
export function withColumn(
  mapping: StatementMapping,
  use: ColumnUse,
  index: number | undefined,
): StatementMapping {
  const kept = usesOf(mapping).filter(
    ([other, column]) => (other !== use || isList(use)) && column !== index,
  );
  return mappingOf([...kept, [use, index]]);
}

const namesakes = (headings: readonly Heading[], name: string): number[] =>
  headings.filter(({ header }) => plainHeader(header) === name).map(({ index }) => index);

export function nameMapping(mapping: StatementMapping, headings: readonly Heading[]): NamedMapping {
  return mappingOf(
    usesOf(mapping).map(([use, column]) => {
      const name = plainHeader(headings.find(({ index }) => index === column)?.header ?? '');
      // Nothing says that the next file's column without a title holds the same thing.
      const repeat = namesakes(headings, name).indexOf(column);
      return [use, name === '' ? undefined : { name, repeat }];
    }),
  );
}

/** The part of a remembered mapping whose columns this file has. */
export function placeMapping(named: NamedMapping, headings: readonly Heading[]): StatementMapping {
  return mappingOf(
    usesOf(named).map(([use, { name, repeat }]) => [use, namesakes(headings, name)[repeat]]),
  );
}

export function isNamedIn(named: NamedMapping, header: string): boolean {
  return usesOf(named).some(([, { name }]) => name === plainHeader(header));
}

export function lackOf(mapping: StatementMapping): 'reference' | 'amount' | undefined {
  if ((mapping.orderColumn ?? mapping.trackingColumn) === undefined) return 'reference';
  return (mapping.collectedColumn ?? mapping.netColumn) === undefined ? 'amount' : undefined;
}

/** A mapping as the API's query string holds it. */
export type MappingQuery = Partial<Record<StatementRole, number> & Record<ColumnList, string>>;

export function toMappingQuery(mapping: StatementMapping = {}): MappingQuery {
  const { moreFeeColumns, ignoredColumns, ...roles } = mapping;
  return {
    ...roles,
    moreFeeColumns: moreFeeColumns?.join(),
    ignoredColumns: ignoredColumns?.join(),
  };
}

export function fromMappingQuery(query: MappingQuery): StatementMapping {
  const { moreFeeColumns, ignoredColumns, ...roles } = query;
  return {
    ...roles,
    ...(moreFeeColumns && { moreFeeColumns: moreFeeColumns.split(',').map(Number) }),
    ...(ignoredColumns && { ignoredColumns: ignoredColumns.split(',').map(Number) }),
  };
}
