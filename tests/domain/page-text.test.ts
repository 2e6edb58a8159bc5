import { expect, test } from 'vitest';
import { parsePageText } from '#domain/page-text.ts';

test('reads headings, lists and paragraphs, whatever the line ends', () => {
  expect(
    parsePageText('\n# Horaires\r\nLundi\rMardi\n \nFermé :\n- un\n- deux\n\n- trois'),
  ).toEqual([
    { kind: 'heading', text: 'Horaires' },
    { kind: 'paragraph', text: 'Lundi\nMardi' },
    { kind: 'paragraph', text: 'Fermé :' },
    { kind: 'list', items: ['un', 'deux'] },
    { kind: 'list', items: ['trois'] },
  ]);
});

test.each(['#promo', '-10 %', '<b>gras</b>', '#'])('%s is plain text', (text) => {
  expect(parsePageText(text)).toEqual([{ kind: 'paragraph', text }]);
});
