import { statementMessages as messages } from '#domain/messages/statements.ts';
import { formatMoney, type Millimes } from '#domain/money.ts';
import type { PaymentLine } from '#domain/payment-lines.ts';
import { namesATotal, statusOf } from '#domain/statement-words.ts';
import { fold } from '#domain/text.ts';
import { excerptOf } from '../sheets/cells.ts';
import type { Row } from '../sheets/rows.ts';
import { aboutColumn, RowReader, type Layout } from './row-reader.ts';

export interface Place {
  row: number;
  /** What the row is called in the file. */
  label: string;
  date?: string;
}

export type Payable = Place & { line: PaymentLine };
export type LeftOut = Place & {
  outcome: 'seen' | 'pending' | 'unreadable' | 'wrong_total' | 'total' | 'text';
  causes: string[];
};

/** Every row below the header becomes an entry. */
export type Entry = Payable | LeftOut;

const { causes } = messages;
const AMOUNTS = [
  'collectedColumn',
  'feeColumn',
  'otherFeeColumn',
  'withheldColumn',
  'netColumn',
] as const;
const REFERENCES = ['orderColumn', 'trackingColumn'] as const;

type Sums = Map<(typeof AMOUNTS)[number], Millimes>;

function amountsOf(row: Row, layout: Layout): Sums {
  const reader = new RowReader(row, layout);
  return new Map(
    AMOUNTS.flatMap((role) => {
      const amount = reader.amount(role);
      return amount === undefined ? [] : [[role, amount] as const];
    }),
  );
}

function placeOf(row: Row, reader: RowReader): Place {
  const named =
    reader.cell('trackingColumn') ?? reader.cell('orderColumn') ?? [...row.cells.values()][0];
  const date = reader.cell('dateColumn');
  return { row: row.number, label: named ? excerptOf(named) : '', date: date && excerptOf(date) };
}

function repeatsHeader({ cells }: Row, { columns }: Layout): boolean {
  return columns.every(({ index, header }) => fold(cells.get(index)?.text ?? '') === fold(header));
}

function namesAParcel(reader: RowReader): boolean {
  return REFERENCES.some((role) => {
    const text = reader.cell(role)?.text ?? '';
    return /\p{Nd}/u.test(text) && !namesATotal(text);
  });
}

/** Only figures count: a remark in the margin shifts nothing. */
function strayFigure({ cells }: Row, { columns }: Layout): number | undefined {
  const next = (columns.at(-1)?.index ?? 0) + 1;
  const [last, stray] = [cells.get(next - 1), cells.get(next)];
  if (last?.kind !== 'text' || stray?.kind !== 'text') return undefined;
  const hasCutAmount = [...cells].some(
    ([index, { text }]) =>
      /^-?\d+$/.test(text) && /^\d{1,3}(?: ?dt)?$/i.test(cells.get(index + 1)?.text ?? ''),
  );
  return hasCutAmount ? next : undefined;
}

function parcelEntry(row: Row, layout: Layout): Entry {
  const reader = new RowReader(row, layout);
  const place = placeOf(row, reader);
  const status = reader.cell('statusColumn');
  const meaning = status && statusOf(status.text);
  if (status && meaning === 'pending') {
    return { ...place, outcome: 'pending', causes: [causes.pending(excerptOf(status))] };
  }
  const line = reader.line();
  const paying = meaning === 'delivered' ? (['collectedColumn', 'netColumn'] as const) : AMOUNTS;
  if (meaning !== 'returned' && !paying.some((role) => reader.cell(role))) {
    reader.refuse(
      layout.mapping.collectedColumn === undefined ? 'netColumn' : 'collectedColumn',
      causes.noAmount,
    );
  }
  const stray = strayFigure(row, layout);
  if (stray !== undefined) reader.faults.push(aboutColumn(layout, stray, causes.split));
  return reader.faults.length > 0
    ? { ...place, outcome: 'unreadable', causes: reader.faults }
    : { ...place, line };
}

/** A total may be that of the whole file so far, or of the lines since the last total. */
class RunningTotals {
  readonly #whole: Sums = new Map();
  readonly #section: Sums = new Map();

  add(amounts: Sums): void {
    for (const sums of [this.#whole, this.#section]) {
      for (const [role, amount] of amounts) sums.set(role, (sums.get(role) ?? 0) + amount);
    }
  }

  /** A footer may put any total in any column, and net out the fees itself. */
  #explains(amount: Millimes): boolean {
    return [this.#whole, this.#section].some((sums) => {
      const [collected = 0, fee = 0, otherFee = 0, withheld = 0, net = 0] = AMOUNTS.map((role) =>
        Math.abs(sums.get(role) ?? 0),
      );
      const fees = fee + otherFee;
      const derived = [fees, fees + withheld, collected - fees, collected - fees - withheld];
      return [collected, fee, otherFee, withheld, net, ...derived].includes(Math.abs(amount));
    });
  }

  isMatchedBy(amounts: Sums): boolean {
    return this.#whole.size > 0 && [...amounts.values()].every((amount) => this.#explains(amount));
  }

  /** Ends the section, and says where the stated totals are not the sums of the lines. */
  close(stated: Sums, layout: Layout): string[] {
    const wrong = [...stated].filter(([, amount]) => !this.#explains(amount));
    this.#section.clear();
    return wrong.map(([role, amount]) =>
      aboutColumn(
        layout,
        layout.mapping[role] ?? 0,
        causes.wrongTotal(formatMoney(amount, 3), formatMoney(this.#whole.get(role) ?? 0, 3)),
      ),
    );
  }
}

function isMereText(row: Row, reader: RowReader): boolean {
  if (AMOUNTS.some((role) => /\p{Nd}/u.test(reader.cell(role)?.text ?? ''))) return false;
  const [first, second] = row.cells.values();
  if (!second && /\p{L}\s+\p{L}/u.test(first?.text ?? '')) return true;
  return !namesAParcel(reader) && !AMOUNTS.some((role) => reader.cell(role));
}

/** Beside the word « Total », the number in a column of references is a count of parcels. */
function isNamedTotal({ cells }: Row, reader: RowReader): boolean {
  const texts = [...cells.values()].map(({ text }) => text);
  return (namesAParcel(reader) ? texts.slice(0, 1) : texts).some(namesATotal);
}

export function entriesOf(rows: readonly Row[], layout: Layout): Entry[] {
  const totals = new RunningTotals();
  return rows.map((row): Entry => {
    const reader = new RowReader(row, layout);
    const place = placeOf(row, reader);
    if (repeatsHeader(row, layout) || isMereText(row, reader)) {
      return { ...place, outcome: 'text', causes: [causes.text] };
    }
    const amounts = amountsOf(row, layout);
    if (
      isNamedTotal(row, reader) ||
      (row.cells.size === amounts.size && totals.isMatchedBy(amounts))
    ) {
      const wrong = totals.close(amounts, layout);
      if (wrong.length > 0) return { ...place, outcome: 'wrong_total', causes: wrong };
      return { ...place, outcome: 'total', causes: [causes.total] };
    }
    totals.add(amounts);
    return parcelEntry(row, layout);
  });
}
