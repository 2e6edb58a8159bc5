import type { ImportRemark, ImportWarningGroup } from '#api/schema.d.ts';
import { pageFrom, type Page, type Paging } from '#server/platform/http/answers.ts';
import { pacer } from '#server/platform/pace.ts';
import type { Report } from './report.ts';

// A warning that every row gets would bury the one that a single row gets.

const BATCH = 500;
/** What a message takes from its row: quoted values, alone or in a list, and figures. */
const PARTICULARS = /«[^»]*»(?:, «[^»]*»)*|\d+(?:[\s,.]\d+)*/g;

function wordingOf({ column, message }: ImportRemark): string {
  return `${column}\n${message.replace(PARTICULARS, '')}`;
}

/** Each warning, with its group. Groups are numbered from 1, as they first appear in the file. */
async function* grouped(report: Report): AsyncGenerator<[group: number, warning: ImportRemark]> {
  const groups = new Map<string, number>();
  const breathe = pacer();
  for (let page = 1; ; page++) {
    const { rows } = await report.remarks('warning', { page, limit: BATCH });
    for (const warning of rows) {
      const wording = wordingOf(warning);
      const group = groups.get(wording) ?? groups.size + 1;
      groups.set(wording, group);
      yield [group, warning];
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
