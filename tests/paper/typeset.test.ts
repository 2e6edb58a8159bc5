import fc from 'fast-check';
import { create } from 'fontkit';
import { expect, test } from 'vitest';
import { barcode } from '#server/platform/pdf/barcode.ts';
import { FONTS } from '#server/platform/pdf/fonts.ts';
import { Pdf } from '#server/platform/pdf/pdf.ts';
import { isolated, typeset } from '#server/platform/pdf/typeset.ts';
import { readPdf, scan } from '#tests/support/papers.ts';

const oneEach = ({ text }) => text.length;

/** Each line's runs from left to right, without its spaces. */
function seen(text, { width = 100, maxLines = 10 } = {}) {
  const { lines } = typeset(text, oneEach, { width, maxLines });
  return lines.map(({ runs }) => runs.map((run) => run.text.trim()).filter(Boolean));
}

test.each([
  ['Arabic words are shaped together', 'علي بن صالح', ['علي بن صالح']],
  ['digits and Latin keep their order', '15 نهج Rue B2 تونس', ['تونس', 'Rue B2', 'نهج', '15']],
  ['so do Arabic digits', 'طابق ٣٤', ['٣', '٤', 'طابق']],
  ['a phone keeps its groups in order', 'هاتف 98 765 432 مساء', ['مساء', '98 765 432', 'هاتف']],
  ['and its calling code', 'هاتف (+216) 98-765-432', ['(+216) 98-765-432', 'هاتف']],
  ['also in Arabic digits', '٩٨ ٧٦٥ ٤٣٢', [...'٩٨٧٦٥٤٣٢']],
  ['two short numbers are read from the right', 'شقة 12 2070', ['2070', '12', 'شقة']],
  ['brackets are mirrored', 'علي (تونس)!', ['!', '(', 'تونس', ')', 'علي']],
  ['Arabic inside French', 'Chez علي صالح, Sfax', ['Chez', 'علي صالح', ', Sfax']],
  ['a vowel stays with its letter', 'مُحَمد', ['مُحَمد']],
  ['an accent typed apart is composed', 'Le\u0301a', ['Léa']],
  ['a decorative letter becomes the plain one', '𝓛éa', ['Léa']],
  ['a character of no font shows its code', 'علي 🐶', ['[U+1F436]', 'علي']],
  ['fields keep their places', `${isolated('علي')} ${isolated('12')}`, ['علي', '12']],
])('%s', (_, text, runs) => {
  expect(seen(text)).toEqual([runs]);
});

test('Arabic wraps in reading order, and a cut shows at the end of its last line', () => {
  const text = 'واحد اثنان ثلاثة أربعة خمسة';
  const twoLines = [['واحد اثنان'], ['ثلاثة أربعة']];
  expect(seen(text, { width: 12 })).toEqual([...twoLines, ['خمسة']]);
  expect(seen(text, { width: 12, maxLines: 2 })).toEqual([twoLines[0], ['…', ...twoLines[1]]]);
});

test('no line ends within a phone number', () => {
  expect(seen('هاتفي 98 765 432', { width: 13 })).toEqual([['هاتفي'], ['98 765 432']]);
});

test('the fonts join Arabic letters', () => {
  for (const font of [FONTS['arabic-regular'], FONTS['arabic-bold']].map((file) => create(file))) {
    const shapes = [...font.layout('ععع').glyphs, ...font.layout('ع').glyphs].map(({ id }) => id);
    expect(new Set(shapes).size).toBe(4);
  }
});

const anyText = fc.string({
  maxLength: 60,
  size: 'max',
  unit: fc.oneof(
    fc.integer({ min: 0x600, max: 0x6ff }).map((point) => String.fromCodePoint(point)),
    fc.constantFrom(...' aé1(.\n\u0301\u200d\u202e\u2067\u2069\ufe0f\ufdf2\ufefb'),
    fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
  ),
});

test('wrapping loses nothing, and keeps to the width', () => {
  const drawn = (lines) =>
    [
      ...lines
        .flat()
        .join('')
        .replace(/[\s\u200c\u200d]/g, ''),
    ].sort();
  fc.assert(
    fc.property(anyText, (text) => {
      const narrow = seen(text, { width: 20, maxLines: Infinity });
      expect(drawn(narrow)).toEqual(drawn(seen(text, { width: Infinity })));
      for (const line of narrow) expect(drawn([line]).length).toBeLessThanOrEqual(20);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('any text can be drawn', async () => {
  const pdf = new Pdf('Essai', 0);
  pdf.doc.addPage();
  fc.assert(
    fc.property(anyText, fc.boolean(), (text, bold) => {
      pdf.text(text, 200, { size: 10, bold }).draw(0, 0);
    }),
    { seed: 1, numRuns: 60 },
  );
  expect(await readPdf(await pdf.finish())).toHaveLength(1);
});

test.each(['7', '42', '123', '100000', '9999999'])(
  'a scanner reads the barcode of %s',
  async (value) => {
    const pdf = new Pdf('Essai', 0);
    pdf.doc.addPage({ size: 'A6' });
    barcode(pdf, value, 265, 40).draw(16, 16);
    const [page] = await readPdf(await pdf.finish());
    expect(await scan(page)).toBe(value);
  },
);
