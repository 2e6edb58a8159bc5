import { describe, expect, test } from 'vitest';
import { readCode, readingsOf } from '#domain/stock/barcodes.ts';
import { strayScanIn } from '#domain/stock/scanner-keys.ts';

describe('a scanned code', () => {
  test.each([
    ['6191234567805', 'as it is'],
    [' 6191234567805\u200f\r', 'with invisible marks'],
    ['٦١٩١٢٣٤٥٦٧٨٠٥', 'in Arabic-Indic digits'],
    [`-&ç&é"'(-è_à(`, 'on AZERTY'],
    [`-&Ç&É"'(-È_À(`, 'on AZERTY with Caps Lock'],
    [`§&ç&é"'(§è!à(`, 'on an Apple AZERTY'],
    ['^!(!@#$%^&*)%', 'from a French scanner on QWERTY'],
  ])('%s is read, %s', (typed) => {
    expect(readCode(typed)).toBe('6191234567805');
  });

  test.each(['Pâtée à l’agneau', 'é-è', 'REF-12', '1234-5678'])('%s is left alone', (typed) => {
    expect(readCode(typed)).toBe(typed);
  });

  test.each([
    ['036000291452', [['036000291452', '0036000291452', '00036000291452']]],
    ['0036000291452', [['036000291452', '0036000291452', '00036000291452']]],
    ['6191234567805', [['6191234567805', '06191234567805']]],
    ['00123', [['00123']]],
    ['CHQT)?)é(', [['CHQT)?)é('], ['CHAT-M-25']]],
    ['zoo', [['zoo']]],
    ['CHAT-25', [['CHAT-25']]],
    [' ', []],
  ])('%s may stand for %j', (typed, readings) => {
    expect(readingsOf(typed)).toEqual(readings);
  });
});

describe('keys that end with Enter in another field', () => {
  /** Each run is a text, and the pause after each of its keys. */
  function scanIn(field, ...runs) {
    const strokes = [];
    let at = 0;
    let before = '';
    for (const [text, pause] of runs) {
      for (const key of text) {
        strokes.push({ key, at, before });
        at += pause;
        before += key;
      }
    }
    return strayScanIn(field, strokes, at);
  }

  test('are a scan when no hand is that fast, and what was typed first is kept', () => {
    expect(scanIn('quantity', ['12', 900], ['1234', 35])).toEqual({ code: '1234', before: '12' });
    expect(scanIn('text', ['BL', 90], ['CHAT', 5])).toEqual({ code: 'CHAT', before: 'BL' });
  });

  test('are a scan when too long for a quantity, however halting', () => {
    const runs = [
      ['4', 401],
      ['619', 400],
      ['12345', 5],
    ];
    expect(scanIn('quantity', ...runs)).toEqual({ code: '61912345', before: '4' });
  });

  test('are otherwise what they seem', () => {
    expect(scanIn('quantity', ['1000000', 36])).toBeUndefined();
    expect(scanIn('quantity', ['120', 5])).toBeUndefined();
    expect(scanIn('text', ['Bon 20260012', 120])).toBeUndefined();
    expect(scanIn('quantity')).toBeUndefined();
  });
});
