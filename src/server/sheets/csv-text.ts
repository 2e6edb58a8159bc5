const LIKE_A_FORMULA = /^'*\s*[=+\-@]/;
/** Excel would drop the zeros of the first, round the second and read the third as a power. */
const LIKE_A_NUMBER = /^(?:0\d+|\d{12,}|\d+e\d+)$/i;
const TEXT_CONSTANT = /^="([^"]*)"$/;

/** CSV has no types, so text that a spreadsheet would compute or alter is marked as text. */
export function protectText(text: string): string {
  if (LIKE_A_NUMBER.test(text)) return `="${text}"`;
  return LIKE_A_FORMULA.test(text) ? `'${text}` : text;
}

export function unprotectText(field: string): string {
  if (field.startsWith("'") && LIKE_A_FORMULA.test(field)) return field.slice(1);
  return TEXT_CONSTANT.exec(field)?.[1] ?? field;
}
