export interface Target {
  side: 'least' | 'most';
  bound: number;
}

export interface Row {
  name: string;
  size: number;
  unit: '/s' | 'ms' | 'MB';
  figure: number;
  /** With it, the target bears on the ratio of the two. */
  against?: number;
  target?: Target | undefined;
}

export const atLeast = (bound: number): Target => ({ side: 'least', bound });
export const atMost = (bound: number): Target => ({ side: 'most', bound });

const WIDTHS = [26, 8, 10, 10, 7, 15, 6];
const numbers = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

function line(cells: string[]): string {
  const padded = WIDTHS.map((width, at) =>
    (cells[at] ?? '')[at === 0 ? 'padEnd' : 'padStart'](width),
  );
  return `| ${padded.join(' | ')} |`;
}

export const HEADING = [
  line(['', 'Products', 'Shop', 'Against', 'Ratio', 'Target', '']),
  line(WIDTHS.map((width) => '-'.repeat(width))),
].join('\n');

export function formatRow({ name, size, unit, figure, against, target }: Row): string {
  const amount = (value: number): string => `${numbers.format(value)} ${unit}`;
  const ratio = (value: number): string =>
    unit === '/s' ? `${numbers.format(value * 100)} %` : `${numbers.format(value)} ×`;
  const judged = figure / (against ?? 1);
  const cells = [name, numbers.format(size), amount(figure)];
  cells.push(...(against === undefined ? ['', ''] : [amount(against), ratio(judged)]));
  if (target) {
    const { side, bound } = target;
    const isMet = side === 'least' ? judged >= bound : judged <= bound;
    cells.push(
      `at ${side} ${(against === undefined ? amount : ratio)(bound)}`,
      isMet ? 'met' : 'MISSED',
    );
  }
  return line(cells);
}
