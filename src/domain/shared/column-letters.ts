const FIRST_LETTER = 'A'.charCodeAt(0);

/** A spreadsheet's name for a column: 0 is `A`, and 26 is `AA`. */
export function columnLetters(index: number): string {
  const last = String.fromCharCode(FIRST_LETTER + (index % 26));
  return index < 26 ? last : columnLetters(Math.floor(index / 26) - 1) + last;
}

/** The column of a reference such as `AA12`. */
export function columnIndex(reference: string): number {
  let rank = 0;
  for (const letter of reference.replace(/[^A-Z]/g, '')) {
    rank = rank * 26 + letter.charCodeAt(0) - FIRST_LETTER + 1;
  }
  return rank - 1;
}
