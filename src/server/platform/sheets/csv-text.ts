const LIKE_A_FORMULA = /^'*\s*[=+\-@]/;
/** Excel would drop the zeros of `007` and `4512.10`, round a long number and read `12E3` as a power. */
const LIKE_A_NUMBER = /^(?:0\d+|\d{12,}|\d+[e.,]\d+)$/i;
const MONTH =
  '(?:janv?|f[eé][bv]r?|mars?|a[pv]r|ma[iy]|jui?n|jui?l|aug|ao[uû]t|sept?|oct|nov|d[eé]c)';
/** Sizes and references such as `1/2`, `10-12` and `MAR-10`, which would come back as days. */
const LIKE_A_DATE = new RegExp(`^(?:\\d{1,4}|${MONTH})(?:[-/:](?:\\d{1,4}|${MONTH})){1,2}$`, 'i');
const TEXT_CONSTANT = /^="([^"]*)"$/;

/** CSV has no types, so text that a spreadsheet would compute or alter is marked as text. */
export function protectText(text: string): string {
  if (LIKE_A_NUMBER.test(text) || LIKE_A_DATE.test(text)) return `="${text}"`;
  return LIKE_A_FORMULA.test(text) ? `'${text}` : text;
}

/** Spreadsheets keep the apostrophe of a CSV file as a part of the text, whatever they save it as. */
export function unmarkFormula(text: string): string {
  return text.startsWith("'") && LIKE_A_FORMULA.test(text) ? text.slice(1) : text;
}

/** A workbook's text needs no mark, unless its own apostrophe would be taken for one. */
export function keepApostrophe(text: string): string {
  return unmarkFormula(text) === text ? text : `'${text}`;
}

export function unprotectText(field: string): string {
  return TEXT_CONSTANT.exec(field)?.[1] ?? unmarkFormula(field);
}
