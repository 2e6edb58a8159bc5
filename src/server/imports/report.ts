import type { CatalogueImport, ImportChange, ImportRemark } from '#api/schema.d.ts';
import type { CleanProduct } from '#domain/product-input.ts';
import type { Db } from '../db/tables.ts';
import { Page, sliceOf, type Paging } from '../http/answers.ts';
import { readSettings } from '../settings/store.ts';
import { differencesOf } from './match/differences.ts';
import type { Plan } from './plan.ts';
import type { RefusedRows } from './refused.ts';

export type Counts = NonNullable<CatalogueImport['counts']>;
export type ChangeKind = 'created' | 'updated';
export type RemarkKind = 'error' | 'warning';

/** The details of an import, alike for its preview and once it is applied. */
export interface Report {
  changes: (kind: ChangeKind, paging: Paging) => Promise<Page<ImportChange>>;
  remarks: (kind: RemarkKind, paging: Paging) => Promise<Page<ImportRemark>>;
  refused: () => RefusedRows;
}

interface Changed {
  row: number;
  productId?: string;
  before?: CleanProduct;
  after: CleanProduct;
}

export async function describeChanges(db: Db, changed: Changed[]): Promise<ImportChange[]> {
  const { priceDecimals } = await readSettings(db);
  return changed.map(({ row, productId, before, after }) => ({
    row,
    name: after.name,
    product: productId,
    differences: differencesOf(before, after, priceDecimals),
  }));
}

export function countsOf({ changes, unchanged, errors, warnings }: Plan): Counts {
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
  const byRow = (a: ImportRemark, b: ImportRemark): number => a.row - b.row;
  return {
    ...plan,
    changes: plan.changes.toSorted((a, b) => (a.rows[0] ?? 0) - (b.rows[0] ?? 0)),
    errors: plan.errors.toSorted(byRow),
    warnings: plan.warnings.toSorted(byRow),
  };
}

function pageOf<Row>(rows: readonly Row[], paging: Paging): Page<Row> {
  const { offset, limit } = sliceOf(paging);
  return new Page(rows.slice(offset, offset + limit), rows.length);
}

export function reportOfPlan(
  db: Db,
  plan: Pick<Plan, 'changes' | 'errors' | 'warnings'>,
  refused: Report['refused'],
): Report {
  return {
    async changes(kind, paging) {
      const ofKind = plan.changes.filter(({ known }) => (known ? 'updated' : 'created') === kind);
      const { rows, total } = pageOf(ofKind, paging);
      const changed = rows.map(({ rows: [row = 0], known, after }) => ({
        row,
        productId: known?.id,
        before: known?.product,
        after,
      }));
      return new Page(await describeChanges(db, changed), total);
    },
    remarks: (kind, paging) =>
      Promise.resolve(pageOf(kind === 'error' ? plan.errors : plan.warnings, paging)),
    refused,
  };
}
