import { toLatinDigits, visibleText } from '#domain/shared/text.ts';

export const MAX_CODE_LENGTH = 200;

const DIGITS = '1234567890';
/** UPC-A, EAN-13 and GTIN-14 are one number, with more or fewer zeros in front. */
const PADDED_LENGTHS = [12, 13, 14];

// A scanner presses keys, and the computer's layout decides which characters they give.
const DIGIT_ROWS = [
  `&é"'(-è_çà`, // AZERTY
  `&é"'(§è!çà`, // Belgian and Apple AZERTY
  '!@#$%^&*()', // QWERTY, under a scanner set to French
];
const AZERTY_KEYS = `&é"'(-è_çà)°:!qQaAwWzZ,?`;
const QWERTY_KEYS = `${DIGITS}-_./aAqQzZwWmM`;

function retype(text: string, from: string, to: string): string {
  return text.replace(/./gu, (character) => to[from.indexOf(character)] ?? character);
}

/** EAN-8 is the shortest. */
export function isBarcode(code: string): boolean {
  return /^\d{8,}$/.test(code);
}

/** What was scanned or typed, with a garbled barcode put right. Other text stays as it is. */
export function readCode(typed: string): string {
  const code = toLatinDigits(visibleText(typed)).slice(0, MAX_CODE_LENGTH);
  // Caps Lock turns é into É.
  const readings = DIGIT_ROWS.map((row) => retype(code.toLowerCase(), row, DIGITS));
  return (/\d/.test(code) ? undefined : readings.find(isBarcode)) ?? code;
}

function withPaddings(code: string): string[] {
  if (!/^\d{12,14}$/.test(code)) return [code];
  const number = code.replace(/^0+/, '');
  const lengths = PADDED_LENGTHS.filter((length) => length >= number.length);
  return lengths.map((length) => number.padStart(length, '0'));
}

/** What a code may stand for, likeliest first. Each reading lists the ways to write it. */
export function readingsOf(typed: string): string[][] {
  const code = readCode(typed);
  if (code === '') return [];
  // Letters alone are words: « zoo » must not find the SKU « WOO ».
  const mayBeGarbled = /[&é"'(è_çà)-]/.test(code) && !/[\d ]/.test(code);
  const readings = mayBeGarbled ? [code, retype(code, AZERTY_KEYS, QWERTY_KEYS)] : [code];
  return readings.map(withPaddings);
}
