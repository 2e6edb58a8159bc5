// A spreadsheet that opens a CSV file at the wrong separator leaves each line in its first column,
// but for what follows that separator, and saves it so.
import { sheetMessages as messages } from '#domain/messages/sheets.ts';
import { Failure } from '#domain/shared/failure.ts';
import { findHeader, type Candidate, type IsKnownHeader } from './header.ts';
import { textGrid } from './read-csv.ts';
import { tooLarge, unreadable, type Grid, type Row, type SheetLimits } from './rows.ts';

/** The file as the spreadsheet saved it. `unsplitAt` is the separator that it was written with. */
type Saved = Candidate & { unsplitAt: string };

const ROWS_SEARCHED = 200;
/** Taken for a number, the decimals of `3,050` become those of `3,50`. */
const MAY_HAVE_LOST_ZEROS = /^\s*[1-9]\d?\s*$/;

const mistakenFor = (separator: string): string => (separator === ';' ? ',' : ';');

const widthOf = ({ header }: Candidate): number => header?.width ?? 1;

/** Empty cells after the header tell which separator saved it. Failing them, it is the mistaken one. */
function savedAmong(splits: readonly Candidate[]): Saved | undefined {
  const whole = splits.filter((split): split is Saved => split.unsplitAt !== undefined);
  return (
    whole.find((split) => widthOf(split) > 1) ??
    whole.find(({ grid, unsplitAt }) => grid.separator === mistakenFor(unsplitAt)) ??
    whole[0]
  );
}

/** Only the lines that hold a quote are quoted whole, and the header may hold none. */
async function hasQuotedLines(grid: Grid, separator: string): Promise<boolean> {
  let searched = 0;
  for await (const { width, cells } of grid.rows()) {
    if (width === 1 && cells.get(0)?.text.includes(`${separator}"`)) return true;
    if (++searched === ROWS_SEARCHED) break;
  }
  return false;
}

function lineOf({ cells }: Row, separator: string): string | undefined {
  const pieces: string[] = [];
  for (const [column, { kind, text }] of cells) {
    const isAltered = (kind !== 'text' && kind !== 'number') || MAY_HAVE_LOST_ZEROS.test(text);
    // Beside tabs, nothing tells which separator the spreadsheet took out.
    if (column > 0 && (isAltered || separator === '\t')) return undefined;
    pieces[column] = text;
  }
  return pieces.join(mistakenFor(separator));
}

/** The text that the spreadsheet was given, unless some of it may be lost. */
async function rejoinLines(saved: Saved, limits: SheetLimits): Promise<string | undefined> {
  const most = saved.above + limits.rows;
  if ((await saved.grid.count(most)) > most) throw tooLarge(messages.tooManyRows(limits.rows));
  let [text, number] = ['', 1];
  for await (const row of saved.grid.rows({ isVerbatim: true })) {
    const line = lineOf(row, saved.unsplitAt);
    if (line === undefined) return undefined;
    const breaks = Math.max(0, row.number - number);
    if (text.length + breaks + line.length > limits.bytes)
      throw tooLarge(messages.tooLarge(limits.bytes));
    text += '\n'.repeat(breaks) + line;
    number = row.number;
  }
  return text;
}

/** A spreadsheet drops the quotes around a line's first field, whose separators then shift the rest. */
async function isRegular(table: Candidate): Promise<boolean> {
  for await (const { number, width } of table.grid.rows())
    if (number > table.end && width !== 1 && width !== widthOf(table)) return false;
  return table.unsplitAt === undefined;
}

async function restore(
  saved: Saved,
  limits: SheetLimits,
  isKnown: IsKnownHeader,
): Promise<Candidate | undefined> {
  const text = await rejoinLines(saved, limits);
  if (text === undefined) return undefined;
  const grid = textGrid(Buffer.from(text), 'utf-8', saved.unsplitAt);
  const table = await findHeader({ ...grid, sheetName: saved.grid.sheetName }, isKnown);
  return table && (await isRegular(table)) ? table : undefined;
}

function unlessUnreadable(error: unknown): undefined {
  if (error instanceof Failure && error.code === 'unreadable_sheet') return undefined;
  throw error;
}

/**
 * The table that such a file held before, or `undefined` when `best` is to be read as it is. `splits`
 * are the ways to read the same text. It throws a refusal when neither is sure.
 */
export async function findUnsplitTable(
  best: Candidate,
  splits: readonly Candidate[],
  { limits, isKnownHeader }: { limits: SheetLimits; isKnownHeader: IsKnownHeader },
): Promise<Candidate | undefined> {
  const saved = savedAmong(splits);
  if (!saved || (best.unsplitAt === undefined && saved.end !== best.end)) return undefined;
  const showsInHeader = best.unsplitAt !== undefined || widthOf(saved) > 1;
  const isUnsplit =
    showsInHeader || (await hasQuotedLines(best.grid, saved.unsplitAt).catch(unlessUnreadable));
  if (!isUnsplit) return undefined;
  const table = await restore(saved, limits, isKnownHeader).catch(unlessUnreadable);
  if (!table && showsInHeader) throw unreadable(messages.unsplit);
  return table;
}
