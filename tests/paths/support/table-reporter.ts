const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function lineOf(name, rows) {
  const cellOf = (kind) =>
    ['reached', 'total'].map((part) => sum(rows.map(({ figures }) => figures[kind][part])));
  const cells = Object.keys(rows[0].figures).map((kind) => cellOf(kind).join('/'));
  return [name, String(sum(rows.map(({ paths }) => paths))), ...cells];
}

/** Prints what the paths have covered. Each one reports its machine's figures so far. */
export default class TableReporter {
  rows = new Map();

  onTestCaseResult(testCase) {
    const { coverage } = testCase.meta();
    if (coverage) this.rows.set(coverage.machine, coverage);
  }

  onTestRunEnd() {
    const rows = [...this.rows.keys()].toSorted().map((machine) => this.rows.get(machine));
    if (rows.length === 0) return;
    const lines = [
      ['machine', 'paths', ...Object.keys(rows[0].figures)],
      ...rows.map((row) => lineOf(row.machine, [row])),
      lineOf('all', rows),
    ];
    const widthOf = (column) => Math.max(...lines.map((cells) => cells[column].length));
    const pad = (cell, column) => cell[column === 0 ? 'padEnd' : 'padStart'](widthOf(column));
    console.log(lines.map((cells) => cells.map(pad).join('   ')).join('\n'));
  }
}
