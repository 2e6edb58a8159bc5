// Decides the use of each column of a statement, or leaves the choice to the owner.
import type { StatementColumn, StatementPreview } from '#api/schema.d.ts';
import {
  feeColumnsOf,
  lackOf,
  placeMapping,
  columnUseOf,
  usesOf,
  withColumn,
  withoutColumns,
  type Heading,
  type NamedMapping,
  type StatementMapping,
} from '#domain/books/statement-columns.ts';
import { completeMapping, meaningOf } from '#domain/books/statement-headers.ts';
import { statementMessages as messages } from '#domain/messages/statements.ts';
import { invalid } from '#server/platform/http/refusals.ts';
import { likelierReading, type Readings } from './references.ts';
import type { Survey } from './survey.ts';

export type Decision = Pick<StatementPreview, 'mapping' | 'mappedBy' | 'undecided'>;

export interface Evidence {
  columns: readonly StatementColumn[];
  survey: Survey;
  readingsUnder: (column: number) => Promise<Readings[]>;
}

function checkChoice(chosen: StatementMapping, { columns, survey }: Evidence): void {
  const taken = new Set<number>();
  const fees = feeColumnsOf(chosen);
  for (const [use, column] of usesOf(chosen)) {
    const heading = columns.find(({ index }) => index === column);
    if (!heading) throw invalid({ [use]: messages.noSuchColumn });
    if (taken.has(column)) throw invalid({ [use]: messages.columnTaken });
    if (fees.includes(column) && survey.isCountedIn(fees, heading)) {
      throw invalid({ [use]: messages.countedTwice(heading.header) });
    }
    taken.add(column);
  }
}

/** A column that another one of this file includes, as « Frais TTC » does « Frais », gives way to it. */
function withoutParts(mapping: StatementMapping, { columns, survey }: Evidence): StatementMapping {
  const live = columns.filter(({ index }) => !mapping.ignoredColumns?.includes(index));
  const indexes = live.map(({ index }) => index);
  const parts = live.filter((heading) => survey.isCountedIn(indexes, heading));
  return withoutColumns(
    mapping,
    parts.map(({ index }) => index),
  );
}

/** « Référence » holds whichever kind of number names the courier's parcels. */
async function placeReferences(
  guessed: StatementMapping,
  settled: StatementMapping,
  { columns, readingsUnder }: Evidence,
): Promise<{ mapping: StatementMapping; unclear: number[] }> {
  let mapping = guessed;
  const unclear: number[] = [];
  for (const { index, header } of columns) {
    if (meaningOf(header) !== 'reference' || settled.ignoredColumns?.includes(index)) continue;
    const role = likelierReading(await readingsUnder(index));
    if (role === 'unclear') {
      if (!columnUseOf(settled, index) && mapping.orderColumn === index) unclear.push(index);
    } else if (role && mapping[role] === undefined) mapping = withColumn(mapping, role, index);
  }
  return { mapping: withoutColumns(mapping, unclear), unclear };
}

function withStatus(mapping: StatementMapping, { columns, survey }: Evidence): StatementMapping {
  if (mapping.statusColumn !== undefined) return mapping;
  const isStatus = (heading: Heading): boolean =>
    !columnUseOf(mapping, heading.index) && survey.holdsStatuses(heading);
  return withColumn(mapping, 'statusColumn', columns.find(isStatus)?.index);
}

function undecidedIn(mapping: StatementMapping, evidence: Evidence): Decision['undecided'] {
  // Until the main columns are known, every column of figures would be asked about.
  if (lackOf(mapping)) return [];
  return evidence.columns.flatMap((heading) => {
    const holds = evidence.survey.bearingOf(heading, mapping);
    return holds ? { column: heading.index, holds } : [];
  });
}

/** What was remembered settles only the columns that it names: the others are guessed anew. */
export async function decideColumns(
  evidence: Evidence,
  chosen: StatementMapping,
  remembered: NamedMapping = {},
): Promise<Decision> {
  checkChoice(chosen, evidence);
  const { moreFeeColumns, ignoredColumns, ...roles } = chosen;
  if (usesOf(roles).length > 0) {
    return { mapping: chosen, mappedBy: 'chosen', undecided: undecidedIn(chosen, evidence) };
  }

  const recalled = withoutParts(placeMapping(remembered, evidence.columns), evidence);
  const settled = usesOf({ moreFeeColumns, ignoredColumns }).reduce(
    (mapping, [use, column]) => withColumn(mapping, use, column),
    recalled,
  );
  const guessed = withStatus(completeMapping(settled, evidence.columns), evidence);
  const { mapping, unclear } = await placeReferences(guessed, settled, evidence);
  const uses = usesOf(mapping);
  const isAsBefore =
    uses.length > 0 &&
    uses.length === usesOf(remembered).length &&
    uses.every(([use, column]) => columnUseOf(recalled, column) === use);
  return {
    mapping,
    mappedBy: isAsBefore ? 'remembered' : 'guessed',
    undecided: [
      ...unclear.map((column) => ({ column, holds: 'references' as const })),
      ...undecidedIn(mapping, evidence),
    ],
  };
}
