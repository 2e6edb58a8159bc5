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

const ignore = (): void => undefined;

/** It works on tokens and builds no tree, so that unclosed tags by the thousand cost nothing. */
function render(html: string): string {
  const pieces: string[] = [];
  /** The last number of each open list. A bulleted one has none. */
  const lists: (number | undefined)[] = [];
  let [depth, breaks, marker, isAfterBreak] = [0, 0, '', false];
  let unseen: string | undefined;

  function write(written: string): void {
    if (unseen !== undefined) return;
    // Outside any block, WordPress and people mean their line breaks.
    const text = depth > 0 ? written.replace(/\s+/g, ' ') : written;
    const isSpaced = breaks > 0 || marker !== '' || isAfterBreak;
    const kept = isSpaced ? text.trimStart() : text;
    if (kept === '') return;
    pieces.push('\n'.repeat(breaks), marker, kept);
    [breaks, marker, isAfterBreak] = [0, '', false];
  }

  function edge(tag: string, step: 1 | -1): void {
    if (!PARAGRAPHS.has(tag) && !LINES.has(tag)) return;
    if (tag !== 'hr') depth = Math.max(0, depth + step);
    breaks = Math.max(breaks, PARAGRAPHS.has(tag) && lists.length === 0 ? 2 : 1);
  }

  function open(tag: string): void {
    if (UNSEEN.has(tag)) unseen ??= tag;
    edge(tag, 1);
    if (tag === 'br') [breaks, isAfterBreak] = [breaks + 1, true];
    else if (tag === 'td' || tag === 'th') write(' ');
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
export function plainText(written: string): string {
  const text = written.replace(/\r\n?/g, '\n');
  return (MARKUP.test(text) ? render(text) : decodeEntities(text))
    .replace(/[^\S\n]{2,}|[^\S\n ]/g, ' ')
    .replace(/[^\P{Cc}\n]/gu, '')
    .replace(/ ?\n ?/g, '\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}
