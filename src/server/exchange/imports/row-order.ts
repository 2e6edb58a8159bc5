interface OnRow {
  row: number;
}

interface OnRows {
  rows: readonly number[];
}

export const firstRow = ({ rows }: OnRows): number => rows[0] ?? 0;

export const byRow = (one: OnRow, other: OnRow): number => one.row - other.row;

export const byFirstRow = (one: OnRows, other: OnRows): number => firstRow(one) - firstRow(other);
