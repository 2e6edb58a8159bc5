import type { Archive } from './xlsx-archive.ts';

/** What a style makes of a number. Zeros pad it to `digits`, and words may stand on either side. */
export type NumberFormat = 'date' | 'percent' | { digits: number; before: string; after: string };

export const PLAIN_FORMAT: NumberFormat = { digits: 0, before: '', after: '' };

const BUILT_IN_DATE = /^(?:1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8])$/;
const BUILT_IN_PERCENT = /^(?:9|10)$/;
const LONGEST_CODE = 255;
/** A quoted or escaped text, a currency, what only colours or aligns, or one sign. */
const TOKEN = /"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].|(general|.)/gi;
const PLACEHOLDER = /^(?:[0#?]|general)$/i;
const SHOWN_AS_IT_IS = /^[\s\p{Sc}]$/u;

function formatOf(code: string): NumberFormat {
  let [signs, before, after] = ['', '', ''];
  let hasNumber = false;
  for (const [, quoted, escaped, currency, sign = ''] of code
    .slice(0, LONGEST_CODE)
    .matchAll(TOKEN)) {
    // The sections that follow are for negative numbers, zero and text.
    if (sign === ';') break;
    const words = quoted ?? escaped ?? currency ?? (SHOWN_AS_IT_IS.test(sign) ? sign : undefined);
    if (words === undefined) signs += sign.length === 1 ? sign : '';
    else if (hasNumber) after += words;
    else before += words;
    if (PLACEHOLDER.test(sign)) [hasNumber, after] = [true, ''];
  }
  if (signs.includes('%')) return 'percent';
  // The D of a currency such as `0.000 DT` is no day.
  if (/[dmyhs]/i.test(signs) && !/#|0[.,]0|^0/.test(signs)) return 'date';
  const digits = /^0{2,30}$/.test(signs) ? signs.length : 0;
  return { digits, before: before.trimStart(), after: after.trimEnd() };
}

export async function readFormats(archive: Archive, path: string): Promise<NumberFormat[]> {
  const custom = new Map<string, NumberFormat>();
  const formats: NumberFormat[] = [];
  let isInCellStyles = false;
  await archive.read(path, {
    open(tag, { numFmtId: id = '0', formatCode = '' }) {
      if (tag === 'numFmt') custom.set(id, formatOf(formatCode));
      if (tag === 'cellXfs') isInCellStyles = true;
      if (tag !== 'xf' || !isInCellStyles) return;
      const builtIn = BUILT_IN_DATE.test(id)
        ? 'date'
        : BUILT_IN_PERCENT.test(id)
          ? 'percent'
          : PLAIN_FORMAT;
      formats.push(custom.get(id) ?? builtIn);
    },
    close(tag) {
      if (tag === 'cellXfs') isInCellStyles = false;
    },
  });
  return formats;
}
