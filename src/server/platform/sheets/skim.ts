import { setImmediate as nextTurn } from 'node:timers/promises';

// Counting the rows that hold something, without parsing them, to refuse a long file at once.

const [QUOTE, LINE_FEED, RETURN, SPACE, NO_BREAK_SPACE] = [34, 10, 13, 32, 160];

export async function countTextRows(
  chunks: Iterable<string>,
  separator: string,
  most: number,
): Promise<number> {
  const between = separator.charCodeAt(0);
  let rows = 0;
  let [isFilled, isQuoted, mayOpenQuote] = [false, false, true];
  for (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += 1) {
      const sign = chunk.charCodeAt(at);
      // A doubled quote closes the field, then opens it again.
      if (sign === QUOTE && mayOpenQuote) isQuoted = !isQuoted;
      else if (!isQuoted && (sign === LINE_FEED || sign === RETURN))
        [isFilled, mayOpenQuote] = [false, true];
      else if (!isQuoted && sign === between) mayOpenQuote = true;
      else if (sign > SPACE && sign !== NO_BREAK_SPACE) {
        if (!isFilled) rows += 1;
        isFilled = true;
        mayOpenQuote = isQuoted;
      }
    }
    if (rows > most) break;
    await nextTurn();
  }
  return rows;
}

const END_OF_ROW = /<\/(?:\w{1,20}:)?row>/;
const END_OF_VALUE = /[^>\s]<\/(?:\w{1,20}:)?[vt]>/;
const LONGEST_END = 30;

export async function countXmlRows(chunks: AsyncIterable<string>, most: number): Promise<number> {
  let rows = 0;
  let [rest, isFilled] = ['', false];
  for await (const chunk of chunks) {
    const pieces = (rest + chunk).split(END_OF_ROW);
    const unfinished = pieces.pop() ?? '';
    for (const piece of pieces) {
      if (isFilled || END_OF_VALUE.test(piece)) rows += 1;
      isFilled = false;
    }
    if (rows > most) break;
    isFilled ||= END_OF_VALUE.test(unfinished);
    rest = unfinished.slice(-LONGEST_END);
  }
  return rows;
}
