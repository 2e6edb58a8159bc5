import { expect, test } from 'vitest';
import { fold, isBlank, toLatinDigits, wordsOf } from '#domain/shared/text.ts';

test('Arabic and Persian digits become Latin ones, without direction marks', () => {
  expect(toLatinDigits('٠١٢٣٤٥٦٧٨٩ ۰۱۲۳۴۵۶۷۸۹')).toBe('0123456789 0123456789');
  expect(toLatinDigits('\u200f١٢٫٥\u200e dt')).toBe('12,5 dt');
});

test.each([
  ['Pâtée ÉTÉ', 'patee ete'],
  ['Pa\u0302te\u0301e', 'patee'],
  ['BŒUF, Lætitia, Straße', 'boeuf, laetitia, strasse'],
  [' \tdeux \u00a0\n mots ', 'deux mots'],
  ['ﬁlet', 'filet'],
  ['مُحَمَّـد ٣', 'محمد 3'],
])('%j folds to %j', (text, folded) => {
  expect(fold(text)).toBe(folded);
});

test.each([
  ["L'os à mâcher (2,5 kg)", ['l', 'os', 'a', 'macher', '2', '5', 'kg']],
  ['طعام قطط', ['طعام', 'قطط']],
  ['%_*"', []],
])('the words of %j are %j', (text, words) => {
  expect(wordsOf(text)).toEqual(words);
});

test.each(['', ' \t\n', '\u00a0', '\u200b\u200f', '\u0000'])('%j is blank', (text) => {
  expect(isBlank(text)).toBe(true);
});

test.each(['a', ' a ', '0', '-'])('%j is not blank', (text) => {
  expect(isBlank(text)).toBe(false);
});
