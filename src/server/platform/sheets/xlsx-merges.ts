import { sheetMessages as messages } from '#domain/messages/sheets.ts';
import { columnIndex } from '#domain/shared/column-letters.ts';
import { LAST_ROW, unreadable, type Span } from './rows.ts';

const MERGE = /<(?:\w{1,20}:)?mergeCell\s+ref=["']([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})["']/g;
const LONGEST_MERGE = 100;

/** They are listed after the last row, so the sheet is skimmed for them before it is parsed. */
export async function readSpans(chunks: AsyncIterable<string>): Promise<Span[]> {
  const spans: Span[] = [];
  let rest = '';
  for await (const chunk of chunks) {
    const text = rest + chunk;
    let end = Math.max(0, text.length - LONGEST_MERGE);
    for (const match of text.includes('mergeCell') ? text.matchAll(MERGE) : []) {
      const [whole, letters = '', top, bottom] = match;
      const span = { column: columnIndex(letters), top: Number(top), bottom: Number(bottom) };
      if (span.bottom > span.top && spans.push(span) > LAST_ROW) throw unreadable(messages.broken);
      end = Math.max(end, match.index + whole.length);
    }
    rest = text.slice(end);
  }
  return spans;
}
