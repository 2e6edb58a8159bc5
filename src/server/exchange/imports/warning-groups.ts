import type { ImportRemark, ImportWarningGroup } from '#api/schema.d.ts';
import { pageFrom, type Page, type Paging } from '#server/platform/http/answers.ts';
import { pacer } from '#server/platform/pace.ts';
import { remarkOf, type Report } from './report.ts';

// A warning that every row gets would bury the one that a single row gets.

const BATCH = 500;

/** Each warning, with its group. Groups are numbered from 1, as they first appear in the file. */
async function* grouped(report: Report): AsyncGenerator<[group: number, warning: ImportRemark]> {
  const groups = new Map<string, number>();
  const breathe = pacer();
  for (let page = 1; ; page++) {
    const { rows } = await report.remarks('warning', { page, limit: BATCH });
    for (const warning of rows) {
      const key = `${warning.column}\n${warning.kind ?? warning.message}`;
      const group = groups.get(key) ?? groups.size + 1;
      groups.set(key, group);
      yield [group, remarkOf(warning)];
    }
    if (rows.length < BATCH) return;
    await breathe();
  }
}

/** The rarest first. */
export async function listWarningGroups(
  report: Report,
  paging: Paging,
): Promise<Page<ImportWarningGroup>> {
  const groups: ImportWarningGroup[] = [];
  for await (const [group, first] of grouped(report)) {
    (groups[group - 1] ??= { group, first, count: 0 }).count++;
  }
  return pageFrom(
    groups.sort((one, other) => one.count - other.count),
    paging,
  );
}

export async function listWarningsOf(
  report: Report,
  wanted: number,
  paging: Paging,
): Promise<Page<ImportRemark>> {
  const warnings: ImportRemark[] = [];
  for await (const [group, warning] of grouped(report)) {
    if (group === wanted) warnings.push(warning);
  }
  return pageFrom(warnings, paging);
}
