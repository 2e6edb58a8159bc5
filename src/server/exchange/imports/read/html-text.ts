import { Tokenizer, type TokenizerCallbacks } from 'htmlparser2';

const tags = (names: string): Set<string> => new Set(names.split(' '));
const PARAGRAPHS = tags('p h1 h2 h3 h4 h5 h6 ul ol dl table blockquote pre hr section article');
const LINES = tags('div li tr dt dd figure figcaption header footer');
const UNSEEN = tags('script style title iframe noscript svg template object');
const INLINE = tags('a b i u em strong span br img font sup sub small td th meta html body center');

const MARKUP = new RegExp(
  `<!--|</?(?:${[...PARAGRAPHS, ...LINES, ...UNSEEN, ...INLINE].join('|')})(?:\\s*/?>|\\s+[\\w:-]+\\s*=)|</[a-z]\\w*>`,
  'i',
);
const ENTITY = /&(?:#\d+|#x[\da-f]+|[a-z]\w+);/i;

interface Rendering {
  /** WordPress shows a line break wherever it stands. A browser ignores one inside a block. */
  keepsBreaks?: boolean;
}

const ignore = (): void => undefined;

/** It works on tokens and builds no tree, so that unclosed tags by the thousand cost nothing. */
function render(html: string, { keepsBreaks = false }: Rendering = {}): string {
  const pieces: string[] = [];
  /** The last number of each open list. A bulleted one has none. */
  const lists: (number | undefined)[] = [];
  let [depth, breaks, marker, isAfterBreak] = [0, 0, '', false];
  let unseen: string | undefined;
  /** A table's row stays on one line, even where an editor wrapped each cell in a paragraph. */
  let [tables, rowStart, isNextCell] = [0, 0, false];

  function write(written: string): void {
    if (unseen !== undefined) return;
    // Outside any block, people mean their line breaks.
    const text = depth > 0 && !keepsBreaks ? written.replace(/\s+/g, ' ') : written;
    const isSpaced = breaks > 0 || marker !== '' || isAfterBreak || isNextCell;
    const kept = isSpaced ? text.trimStart() : text;
    if (kept === '') return;
    const shown = kept.trimEnd();
    // The breaks that end a text wait, so as not to add to those of the next block.
    const endingBreaks = kept.slice(shown.length).split('\n').length - 1;
    const staysOnRow = isNextCell && marker === '';
    pieces.push(staysOnRow ? ' ' : '\n'.repeat(breaks), marker, endingBreaks > 0 ? shown : kept);
    [breaks, marker, isAfterBreak, isNextCell] = [endingBreaks, '', false, false];
  }

  function edge(tag: string, step: 1 | -1): void {
    if (!PARAGRAPHS.has(tag) && !LINES.has(tag)) return;
    if (tag !== 'hr') depth = Math.max(0, depth + step);
    breaks = Math.max(breaks, PARAGRAPHS.has(tag) && lists.length + tables === 0 ? 2 : 1);
  }

  function open(tag: string): void {
    if (UNSEEN.has(tag)) unseen ??= tag;
    edge(tag, 1);
    if (tag === 'br') [breaks, isAfterBreak] = [breaks + 1, true];
    else if (tag === 'table') tables += 1;
    else if (tag === 'tr') [rowStart, isNextCell] = [pieces.length, false];
    else if (tag === 'td' || tag === 'th') isNextCell = pieces.length > rowStart;
    else if (tag === 'ul' || tag === 'ol') lists.push(tag === 'ol' ? 0 : undefined);
    else if (tag === 'li') {
      const last = lists.at(-1);
      if (last !== undefined) lists[lists.length - 1] = last + 1;
      marker = last === undefined ? '- ' : `${last + 1}. `;
    }
  }

  function close(tag: string): void {
    if (tag === unseen) unseen = undefined;
    if (tag === 'ul' || tag === 'ol') lists.pop();
    if (tag === 'table') [tables, isNextCell] = [Math.max(0, tables - 1), false];
    if (tag === 'li') marker = '';
    if (tag === 'br') open(tag);
    edge(tag, -1);
  }

  const callbacks: TokenizerCallbacks = {
    onattribdata: ignore,
    onattribentity: ignore,
    onattribend: ignore,
    onattribname: ignore,
    oncdata: ignore,
    oncomment: ignore,
    ondeclaration: ignore,
    onend: ignore,
    onopentagend: ignore,
    onprocessinginstruction: ignore,
    onselfclosingtag: ignore,
    ontext: (start, end) => write(html.slice(start, end)),
    ontextentity: (codePoint) => write(String.fromCodePoint(codePoint)),
    onopentagname: (start, end) => open(html.slice(start, end).toLowerCase()),
    onclosetag: (start, end) => close(html.slice(start, end).toLowerCase()),
  };
  const tokenizer = new Tokenizer({}, callbacks);
  tokenizer.write(html);
  tokenizer.end();
  return pieces.join('');
}

/** `&amp;` becomes `&`. Nothing is taken for a tag. */
export function decodeEntities(text: string): string {
  return ENTITY.test(text) ? render(text.replaceAll('<', '&lt;')) : text;
}

/** A description as text, with its paragraphs and lists. One with no markup keeps all its signs. */
export function plainText(written: string, rendering?: Rendering): string {
  const text = written.replace(/\r\n?/g, '\n');
  return (MARKUP.test(text) ? render(text, rendering) : decodeEntities(text))
    .replace(/[^\S\n]{2,}|[^\S\n ]/g, ' ')
    .replace(/[^\P{Cc}\n]/gu, '')
    .replace(/ ?\n ?/g, '\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}
