import type { CatalogueImport, ImportChange, ImportRemark } from '#api/schema.d.ts';
import type { CleanProduct } from '#domain/catalogue/product-input.ts';
import type { Db } from '#server/platform/db/tables.ts';
import { Page, pageFrom, type Paging } from '#server/platform/http/answers.ts';
import { readSettings } from '#server/settings/store.ts';
import { differencesOf } from './match/differences.ts';
import type { Change, Plan } from './plan.ts';
import type { RefusedRows } from './refused.ts';
import { byFirstRow, byRow } from './row-order.ts';

export type Counts = NonNullable<CatalogueImport['counts']>;
export type ChangeKind = 'created' | 'updated';
export type RemarkKind = 'error' | 'warning';
/** An error has no kind, and neither has a warning that was stored in format 24. */
type KeptRemark = ImportRemark & { kind?: string };

/** The details of an import, alike for its preview and once it is applied. */
export interface Report {
  changes: (kind: ChangeKind, paging: Paging) => Promise<Page<ImportChange>>;
  remarks: (kind: RemarkKind, paging: Paging) => Promise<Page<KeptRemark>>;
  refused: () => RefusedRows;
}

/** A remark as the API and the command line give it. */
export function remarkOf({ row, column, message }: KeptRemark): ImportRemark {
  return { row, column, message };
}

interface Changed extends Pick<Change, 'after' | 'successors'> {
  row: number;
  productId?: string;
  before?: CleanProduct;
}

export async function describeChanges(db: Db, changed: Changed[]): Promise<ImportChange[]> {
  const { priceDecimals } = await readSettings(db);
  return changed.map(({ row, productId, before, after, successors }) => ({
    row,
    name: after.name,
    product: productId,
    differences: differencesOf(before, after, priceDecimals, successors),
  }));
}

export function countPlan({ changes, unchanged, errors, warnings }: Plan): Counts {
  const updated = changes.filter(({ known }) => known).length;
  return {
    created: changes.length - updated,
    updated,
    unchanged: unchanged.length,
    refusedRows: new Set(errors.map(({ row }) => row)).size,
    errors: errors.length,
    warnings: warnings.length,
  };
}

/** The same plan, with its changes and remarks in the file's order. */
export function inFileOrder(plan: Plan): Plan {
  return {
    ...plan,
    changes: plan.changes.toSorted(byFirstRow),
    errors: plan.errors.toSorted(byRow),
    warnings: plan.warnings.toSorted(byRow),
  };
}

export function reportOfPlan(
  db: Db,
  plan: Pick<Plan, 'changes' | 'errors' | 'warnings'>,
  refused: Report['refused'],
): Report {
  return {
    async changes(kind, paging) {
      const ofKind = plan.changes.filter(({ known }) => (known ? 'updated' : 'created') === kind);
      const { rows, total } = pageFrom(ofKind, paging);
      const changed = rows.map(({ rows: [row = 0], known, after, successors }) => ({
        row,
        productId: known?.id,
        before: known?.product,
        after,
        successors,
      }));
      return new Page(await describeChanges(db, changed), total);
    },
    remarks: (kind, paging) =>
      Promise.resolve(pageFrom(kind === 'error' ? plan.errors : plan.warnings, paging)),
    refused,
  };
}
