import { columnLetters } from '#domain/column-letters.ts';
import { statementMessages as messages } from '#domain/messages/statements.ts';
import type { Millimes } from '#domain/money.ts';
import type { PaymentLine } from '#domain/payment-lines.ts';
import type { Heading, StatementMapping, StatementRole } from '#domain/statement-columns.ts';
import { orderNumberOf, statusOf } from '#domain/statement-words.ts';
import { MAX_PRICE } from '#domain/typed-numbers.ts';
import { excerptOf, readAmount, readReference } from '../sheets/cells.ts';
import type { Cell, Row } from '../sheets/rows.ts';

export interface Layout {
  columns: readonly Heading[];
  mapping: StatementMapping;
}

const { causes } = messages;
const MAX_REFERENCE_LENGTH = 60;
const NOTHING = /^[-–—]$/;

export function aboutColumn({ columns }: Layout, column: number, cause: string): string {
  const header = columns.find(({ index }) => index === column)?.header;
  return messages.inColumn(columnLetters(column), header, cause);
}

/** Reads one row's cells by their role, and keeps what it could not read in `faults`. */
export class RowReader {
  readonly faults: string[] = [];
  readonly #row: Row;
  readonly #layout: Layout;

  constructor(row: Row, layout: Layout) {
    this.#row = row;
    this.#layout = layout;
  }

  cell(role: StatementRole): Cell | undefined {
    const cell = this.#row.cells.get(this.#layout.mapping[role] ?? -1);
    return cell && !NOTHING.test(cell.text) ? cell : undefined;
  }

  refuse(role: StatementRole, cause: string): void {
    this.faults.push(aboutColumn(this.#layout, this.#layout.mapping[role] ?? 0, cause));
  }

  amount(role: StatementRole): Millimes | undefined {
    const cell = this.cell(role);
    if (!cell) return undefined;
    const read = readAmount(cell);
    if ('value' in read && Math.abs(read.value) <= MAX_PRICE) return read.value;
    this.refuse(role, 'cause' in read ? read.cause : causes.tooHigh);
    return undefined;
  }

  reference(role: StatementRole): string | undefined {
    const cell = this.cell(role);
    if (!cell) return undefined;
    const read = readReference(cell);
    if ('value' in read && read.value.length <= MAX_REFERENCE_LENGTH)
      return read.value.replace(/[\s\p{Cc}]+/gu, ' ');
    this.refuse(role, 'cause' in read ? read.cause : causes.tooLong);
    return undefined;
  }

  /** Some couriers write fees as deductions. An empty cell in a column of fees is no fee. */
  #fee(): Millimes | undefined {
    const { feeColumn, otherFeeColumn } = this.#layout.mapping;
    if ((feeColumn ?? otherFeeColumn) === undefined) return undefined;
    return Math.abs(this.amount('feeColumn') ?? 0) + Math.abs(this.amount('otherFeeColumn') ?? 0);
  }

  #isReturned(): boolean {
    const cell = this.cell('statusColumn');
    if (!cell) return false;
    const status = statusOf(cell.text);
    if (!status) this.refuse('statusColumn', causes.unknownStatus(excerptOf(cell)));
    return status === 'returned';
  }

  line(): PaymentLine {
    const order = this.reference('orderColumn');
    const orderNumber = order === undefined ? undefined : orderNumberOf(order);
    // A column of references may hold either kind of number.
    const trackingNumber =
      this.reference('trackingColumn') ?? (orderNumber === undefined ? order : undefined);
    const stated = this.amount('collectedColumn');
    const fee = this.#fee();
    const withheld = Math.abs(this.amount('withheldColumn') ?? 0);
    const net = this.amount('netColumn');
    const isReturned = this.#isReturned();
    if (stated !== undefined && stated < 0) this.refuse('collectedColumn', causes.negative);
    if (isReturned && net !== undefined && net > 0) this.refuse('netColumn', causes.paidReturn);
    // Beside a return, the amount is the one that was to be collected.
    const collected = isReturned ? 0 : (stated ?? (net === undefined ? 0 : undefined));
    return { orderNumber, trackingNumber, collected, fee, withheld, net };
  }
}
