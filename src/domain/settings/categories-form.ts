import type { Category, CategoryRename } from '#domain/catalogue/categories.ts';
import type { FieldErrors } from '#domain/shared/failure.ts';
import { checkSettings } from './check.ts';

export const MAX_PARENTS = 20;
export const MAX_CHILDREN = 30;
export const MAX_CATEGORY_LENGTH = 60;

/** A name being edited. `savedAs` is what its products still call it; a new one has none. */
export interface CategoryRow {
  key: number;
  name: string;
  savedAs?: string;
}

export interface ParentRow extends CategoryRow {
  children: CategoryRow[];
}

export function rowsOf(tree: readonly Category[]): ParentRow[] {
  let lastKey = 0;
  const rowOf = (name: string): CategoryRow => ({ key: ++lastKey, name, savedAs: name });
  return tree.map(({ name, children }) => ({ ...rowOf(name), children: children.map(rowOf) }));
}

export function treeOf(rows: readonly ParentRow[]): Category[] {
  return rows.map(({ name, children }) => ({ name, children: children.map((row) => row.name) }));
}

function everyRow(rows: readonly ParentRow[]): CategoryRow[] {
  return rows.flatMap((parent) => [parent, ...parent.children]);
}

export function renamesOf(rows: readonly ParentRow[]): CategoryRename[] {
  const renamed = everyRow(rows).flatMap(({ name, savedAs }) =>
    savedAs === undefined || savedAs === name ? [] : [[savedAs, name] as const],
  );
  return [...new Map(renamed)].map(([from, to]) => ({ from, to }));
}

/** A child that several parents share is one category, so it is renamed under all of them. */
export function renameRow(rows: readonly ParentRow[], row: CategoryRow, name: string): ParentRow[] {
  const rename = <Row extends CategoryRow>(other: Row): Row => {
    const isShared = row.savedAs !== undefined && other.savedAs === row.savedAs;
    return isShared || other.key === row.key ? { ...other, name } : other;
  };
  return rows.map((parent) => ({ ...rename(parent), children: parent.children.map(rename) }));
}

/** Adds a blank child to `parent`, or a blank parent. */
export function addRow(rows: readonly ParentRow[], parent?: ParentRow): ParentRow[] {
  const row = { key: Math.max(0, ...everyRow(rows).map(({ key }) => key)) + 1, name: '' };
  if (parent === undefined) return [...rows, { ...row, children: [] }];
  return rows.map((one) =>
    one.key === parent.key ? { ...one, children: [...one.children, row] } : one,
  );
}

function atBothLevels(
  rows: readonly ParentRow[],
  edit: <Row extends CategoryRow>(siblings: readonly Row[]) => Row[],
): ParentRow[] {
  return edit(rows).map((parent) => ({ ...parent, children: edit(parent.children) }));
}

export function removeRow(rows: readonly ParentRow[], { key }: CategoryRow): ParentRow[] {
  return atBothLevels(rows, (siblings) => siblings.filter((row) => row.key !== key));
}

export function moveRowUp(rows: readonly ParentRow[], { key }: CategoryRow): ParentRow[] {
  return atBothLevels(rows, (siblings) => {
    const moved = [...siblings];
    const index = moved.findIndex((row) => row.key === key);
    if (index > 0) moved.splice(index - 1, 0, ...moved.splice(index, 1));
    return moved;
  });
}

export function rowField({ key }: CategoryRow): string {
  return `categoryRows.${key}`;
}

/** The errors by `rowField`, so that each stays with its row when others move or go. */
export function checkRows(rows: readonly ParentRow[]): FieldErrors {
  const { errors } = checkSettings({ categories: treeOf(rows) });
  const byRow: FieldErrors = { categories: errors.categories };
  for (const [index, parent] of rows.entries()) {
    byRow[rowField(parent)] = errors[`categories.${index}.name`];
    for (const [rank, child] of parent.children.entries()) {
      byRow[rowField(child)] = errors[`categories.${index}.children.${rank}`];
    }
  }
  return byRow;
}
