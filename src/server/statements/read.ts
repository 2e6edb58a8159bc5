import type { StatementColumn, StatementPreview } from '#api/schema.d.ts';
import { statementMessages as messages } from '#domain/messages/statements.ts';
import {
  guessMapping,
  isNamedIn,
  isUsualHeader,
  lackOf,
  MAX_STATEMENT_BYTES,
  placeMapping,
  STATEMENT_ROLES,
  type Heading,
  type NamedMapping,
  type StatementMapping,
} from '#domain/statement-columns.ts';
import { invalid } from '../http/refusals.ts';
import { excerptOf } from '../sheets/cells.ts';
import { openTable } from '../sheets/read.ts';
import type { Row, SheetLimits } from '../sheets/rows.ts';
import { entriesOf, type Entry } from './entries.ts';

/** A statement is recorded in one transaction, during which orders wait. */
export const STATEMENT_LIMITS: SheetLimits = {
  bytes: MAX_STATEMENT_BYTES,
  unpackedBytes: 20 * 1024 * 1024,
  rows: 1000,
};
const MAX_COLUMNS_OFFERED = 200;

export interface Statement {
  file: Pick<
    StatementPreview,
    'sheet' | 'otherSheets' | 'headerRow' | 'columns' | 'mapping' | 'mappedBy'
  >;
  /** None while the mapping lacks a column. */
  entries: Entry[];
}

function checkChoice(chosen: StatementMapping, columns: readonly Heading[]): void {
  const taken = new Set<number>();
  for (const role of STATEMENT_ROLES) {
    const column = chosen[role];
    if (column === undefined) continue;
    if (!columns.some(({ index }) => index === column))
      throw invalid({ [role]: messages.noSuchColumn });
    if (taken.has(column)) throw invalid({ [role]: messages.columnTaken });
    taken.add(column);
  }
}

function mappingFor(
  columns: readonly Heading[],
  chosen: StatementMapping,
  remembered?: NamedMapping,
): Pick<StatementPreview, 'mapping' | 'mappedBy'> {
  checkChoice(chosen, columns);
  if (Object.keys(chosen).length > 0) return { mapping: chosen, mappedBy: 'chosen' };
  const mapping = remembered && placeMapping(remembered, columns);
  return mapping
    ? { mapping, mappedBy: 'remembered' }
    : { mapping: guessMapping(columns), mappedBy: 'guessed' };
}

export async function readStatement(
  bytes: Buffer,
  chosen: StatementMapping,
  remembered?: NamedMapping,
): Promise<Statement> {
  const table = await openTable(bytes, {
    limits: STATEMENT_LIMITS,
    isKnownHeader: (header) => isUsualHeader(header) || isNamedIn(remembered ?? {}, header),
  });
  const rows: Row[] = [];
  for await (const row of table.rows()) rows.push(row);

  const columns = table.columns.slice(0, MAX_COLUMNS_OFFERED).map((column): StatementColumn => {
    const sample = rows.find(({ cells }) => cells.has(column.index))?.cells.get(column.index);
    return { ...column, sample: sample ? excerptOf(sample) : '' };
  });
  const { mapping, mappedBy } = mappingFor(columns, chosen, remembered);
  const { sheetName: sheet, otherSheets, headerRow } = table;
  return {
    file: { sheet, otherSheets, headerRow, columns, mapping, mappedBy },
    entries: lackOf(mapping) ? [] : entriesOf(rows, { columns, mapping }),
  };
}
