const ARABIC = /\p{Script=Arabic}/u;
/** Eight digits or more, with what people put, or paste, between a phone number's groups. */
const LONG_NUMBER =
  /((?:\(\+?\p{Nd}+\) ?|\+ ?)?\p{Nd}(?:(?:[ .\u00a0\u202f\u061c\u200b\u200e\u200f-]|\p{Variation_Selector}){0,2}\p{Nd}){7,})/u;

/**
 * Among Arabic letters, or in Arabic digits, the groups of `98 765 432` would be laid from right to
 * left, and a courier would dial them so. Answers the text's parts, where `inOrder` has forced
 * each such number from left to right.
 */
export function mapLongNumbers<Drawn>(
  text: string,
  inOrder: (number: string, place: number) => Drawn,
): (string | Drawn)[] {
  if (!ARABIC.test(text)) return [text];
  return text
    .split(LONG_NUMBER)
    .map((part, place) => (place % 2 === 0 ? part : inOrder(part, place)));
}
