import type { StatementLine, StatementPreview } from '#api/schema.d.ts';
import type { PaymentLine } from '#domain/books/payment-lines.ts';
import { statementMessages as messages } from '#domain/messages/statements.ts';
import { formatMoney, toDinars } from '#domain/shared/money.ts';
import { judgePayment, type JudgedLine } from '../money/judge.ts';
import type { Db } from '#server/platform/db/tables.ts';
import { digestOf } from '#server/platform/ids.ts';
import type { Payable } from './entries.ts';
import type { Statement } from './read.ts';
import { isPayable, withoutRepeats } from './seen.ts';

export interface Review {
  preview: StatementPreview;
  /** What the ledger is to be given. */
  payable: PaymentLine[];
}

function causesOf({ verdict, gap, due }: JudgedLine): string[] {
  const { causes } = messages;
  if (verdict === 'ok') return [];
  if (verdict === 'short') return [causes.short(formatMoney(gap, 3), formatMoney(due, 3))];
  return [verdict === 'over' ? causes.over(formatMoney(-gap, 3)) : causes[verdict]];
}

function lineView({ row, label, date }: Payable, judged: JudgedLine | undefined): StatementLine {
  if (!judged) throw new Error(`Row ${row} was not judged.`);
  const { verdict, order, fee, net } = judged;
  return {
    row,
    label,
    date,
    outcome: verdict,
    causes: causesOf(judged),
    order: order && { _id: order.id, number: order.number },
    fee: toDinars(fee),
    net: toDinars(net),
  };
}

/** What recording the statement would do. It writes nothing. */
export async function reviewStatement(
  db: Db,
  courier: string,
  statement: Statement,
): Promise<Review> {
  const entries = await withoutRepeats(db, courier, statement.entries);
  const payables = entries.filter(isPayable);
  const payable = payables.map(({ line }) => line);
  const judgement = await judgePayment(db, { courier, lines: payable });
  const judged = new Map(payables.map((entry, index) => [entry, judgement.lines[index]]));
  const lines = entries.map((entry) =>
    isPayable(entry) ? lineView(entry, judged.get(entry)) : entry,
  );
  const withheld = judgement.lines.reduce((sum, line) => sum + line.withheld, 0);
  const preview = {
    ...statement.file,
    lines,
    fees: toDinars(judgement.lines.reduce((sum, { fee }) => sum + fee, 0)),
    withheld: withheld === 0 ? undefined : toDinars(withheld),
    expected: toDinars(judgement.expected),
    digest: digestOf(JSON.stringify([lines, withheld])),
  };
  return { preview, payable };
}
