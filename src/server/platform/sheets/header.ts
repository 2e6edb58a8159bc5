import { Failure } from '#domain/shared/failure.ts';
import type { Cell, Grid, Row } from './rows.ts';

export type IsKnownHeader = (text: string) => boolean;

export interface Candidate {
  grid: Grid;
  header?: Row;
  /** The number of the header's last row. */
  end: number;
  /** Filled rows down to that one, itself included. */
  above: number;
  score: number;
  /** The first words of each row above the header. */
  caption?: string;
  /** The header of a lesser table that stands above this one. */
  earlierHeader?: number;
  /** The header is a whole line in one cell, whose names this separator parts. */
  unsplitAt?: string;
  fault?: Failure;
}

export const KNOWN_NAME_SCORE = 100_000;
export const MAX_HEADERS = 2000;
export const MAX_HEADER_LENGTH = 200;
const ROWS_SEARCHED = 50;
const CAPTION_CELLS = 10;
const LINE_SEPARATORS = [';', ',', '\t'];
const CURRENCY = /(?:dt|tnd)$/i;

const isLabel = ({ kind, text }: Cell): boolean =>
  kind === 'text' &&
  text.length <= MAX_HEADER_LENGTH &&
  /[\p{L}#]/u.test(text.replace(CURRENCY, ''));

/** Known names count most. Failing two of them, the header is the widest row that has no figure. */
function scoreAsHeader({ cells }: Row, isKnown: IsKnownHeader): number {
  const labels = [...cells.values()].filter(isLabel);
  const known = labels.slice(0, MAX_HEADERS).filter(({ text }) => isKnown(text)).length;
  if (known >= 2 && labels.length * 2 > cells.size) return known * KNOWN_NAME_SCORE + labels.length;
  return labels.length === cells.size ? labels.length * 2 + known : 0;
}

/** In a text file, a line of several cells may only have been split at the wrong separator by us. */
function separatorInCell({ cells }: Row, grid: Grid, isKnown: IsKnownHeader): string | undefined {
  const [cell] = cells.size === 1 || grid.sheetName !== undefined ? cells.values() : [];
  const isName = (text: string): boolean => text.length <= MAX_HEADER_LENGTH && isKnown(text);
  return LINE_SEPARATORS.find(
    (separator) => cell && cell.text.split(separator, MAX_HEADERS).filter(isName).length >= 2,
  );
}

/** One header of the two rows, when the second divides a title of the first: `Prix` over `HT` and `TTC`. */
function joinHeaders(top: Row, below: Row, isKnown: IsKnownHeader): Row | undefined {
  if (below.number !== top.number + 1 || below.cells.size > MAX_HEADERS) return undefined;
  const isDivided = [...below.cells.keys()].some((index) => !top.cells.has(index));
  const isWhole = [...top.cells.keys()].every((index) => below.cells.has(index));
  if (!isDivided || isWhole || ![...below.cells.values()].every(isLabel)) return undefined;
  const cells = new Map(top.cells);
  let [title, known] = ['', 0];
  for (const [index, { text }] of below.cells) {
    title = top.cells.get(index)?.text ?? (below.cells.has(index - 1) ? title : '');
    const whole = `${title} ${text}`.trim();
    const name = [whole, text].find(isKnown);
    if (name !== undefined) known += 1;
    cells.set(index, { kind: 'text', text: name ?? whole });
  }
  if (known < 2) return undefined;
  return { ...top, cells: new Map([...cells].sort(([a], [b]) => a - b)) };
}

function openingOf({ cells }: Row): string {
  const texts = [...cells.values()].slice(0, CAPTION_CELLS);
  return texts.map(({ text }) => text.slice(0, MAX_HEADER_LENGTH)).join(' ');
}

/** The likeliest header among a grid's first rows, or `undefined` when the grid is empty. */
export async function findHeader(
  grid: Grid,
  isKnown: IsKnownHeader,
): Promise<Candidate | undefined> {
  const best: Candidate = { grid, end: 0, above: 0, score: 0 };
  let searched = 0;
  let caption = '';
  let filledHeader: number | undefined;
  try {
    for await (const row of grid.rows()) {
      searched += 1;
      const known = best.score > KNOWN_NAME_SCORE ? best.header : undefined;
      const joined = known && joinHeaders(known, row, isKnown);
      const header = joined ?? row;
      const asSplit = scoreAsHeader(header, isKnown);
      const isUnknown = Math.max(asSplit, best.score) < KNOWN_NAME_SCORE;
      const unsplitAt = isUnknown ? separatorInCell(row, grid, isKnown) : undefined;
      // A whole line of known names ranks just below a row of them.
      const score = unsplitAt === undefined ? asSplit : KNOWN_NAME_SCORE;
      if (joined ?? score > best.score) {
        Object.assign(best, { header, score, unsplitAt, end: row.number, above: searched });
        best.earlierHeader = filledHeader;
        best.caption = caption;
      } else if (known && score === 0 && row.cells.size > 1) filledHeader ??= known.number;
      caption += `${openingOf(row)}\n`;
      if (searched === ROWS_SEARCHED) break;
    }
  } catch (fault) {
    // A text split at the wrong separator may well not parse. The right one fails again when read.
    if (!(fault instanceof Failure) || grid.sheetName !== undefined) throw fault;
    return { ...best, fault };
  }
  return searched === 0 ? undefined : best;
}
