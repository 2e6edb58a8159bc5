import { importCommandMessages as messages } from '#domain/messages/import-command.ts';
import type { Outcome } from '#server/exchange/imports/job.ts';
import {
  remarkOf,
  type ChangeKind,
  type RemarkKind,
  type Report,
} from '#server/exchange/imports/report.ts';
import { explain } from './explain.ts';
import { Unanswered } from './import-answers.ts';
import type { Options } from './options.ts';
import { plainLine } from './terminal.ts';

/** On a screen. A pipe or a file gets them all. */
const LISTED_AT_A_TERMINAL = 30;
/** The row of a fault that is the whole file's. */
const NO_ROW = 0;

export function jsonOf({ plan, summary }: Outcome, notes: string[]): object {
  const { created, updated, unchanged } = summary.counts;
  const errors = plan.errors.map(remarkOf);
  const warnings = plan.warnings.map(remarkOf);
  return { created, updated, unchanged, errors, warnings, notes };
}

export function jsonOfFault(error: unknown): object {
  const errors =
    error instanceof Unanswered
      ? error.remarks
      : [{ row: NO_ROW, column: '', message: explain(error) }];
  return { created: 0, updated: 0, unchanged: 0, errors, warnings: [], notes: [] };
}

function printSection(name: string, total: number, entries: string[][]): void {
  if (total === 0) return;
  const lines = entries.flat();
  if (entries.length < total) lines.push(messages.more(total - entries.length));
  const listed = lines.map((line) => `  ${plainLine(line)}\n`).join('');
  console.log(`${messages.heading(name, total)}\n${listed}`);
}

function limitOfLists(): number {
  return process.stdout.isTTY ? LISTED_AT_A_TERMINAL : Number.MAX_SAFE_INTEGER;
}

async function printChanges(report: Report, kind: ChangeKind): Promise<void> {
  const { rows, total } = await report.changes(kind, { limit: limitOfLists() });
  const entries = rows.map((change) => [
    messages.change(change),
    ...(kind === 'updated' ? change.differences : []).map((it) => `  ${messages.difference(it)}`),
  ]);
  printSection(messages.headings[kind], total, entries);
}

async function printRemarks(report: Report, kind: RemarkKind): Promise<void> {
  const { rows, total } = await report.remarks(kind, { limit: limitOfLists() });
  const entries = rows.map((remark) => [messages.remark(remark)]);
  printSection(messages.headings[kind], total, entries);
}

/** What matters most comes last, where it stays on the screen. */
export async function printSummary(
  { report, summary: { counts, pictures } }: Outcome,
  notes: string[],
  options: Options,
): Promise<void> {
  const isDry = options.has('dry-run');
  if (isDry) {
    await printChanges(report, 'created');
    await printChanges(report, 'updated');
  }
  await printRemarks(report, 'warning');
  await printRemarks(report, 'error');
  const noted = notes.map((note) => [note]);
  printSection(messages.headings.notes, notes.length, noted);

  console.log((isDry ? messages.rehearsed : messages.applied)(counts));
  const sheet = options.get('refused');
  if (counts.refusedRows > 0) {
    console.log(sheet ? plainLine(messages.refusedWritten(sheet)) : messages.refusedHint);
  }
  if (pictures.linked > 0 && !pictures.fetches) console.log(messages.fetchHint);
  if (!isDry && counts.created + counts.updated > 0) console.log(messages.undoHint);
}
