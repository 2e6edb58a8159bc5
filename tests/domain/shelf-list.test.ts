import { expect, test } from 'vitest';
import { Failure } from '#domain/shared/failure.ts';
import { editList, errorsAfter, settleScan } from '#domain/stock/shelf-edits.ts';
import {
  afterRecording,
  checkList,
  errorsOf,
  linesToSend,
  readShelfList,
} from '#domain/stock/shelf-list.ts';

const BLANK = { lines: [], scans: [], doubts: [], note: '' };
const articleOf = (product, more) => ({
  ...{ product, name: product, size: '', sku: '', barcode: '', image: '', active: true },
  ...{ sharedBy: [], stock: 5, reserved: 0, version: 1, isExact: true, ...more },
});
const lineOf = (product, qty = '1') => ({ article: articleOf(product), qty });
const scan = (list, code, ...articles) =>
  settleScan({ ...list, scans: [code] }, { articles, total: articles.length });

test.each([null, 7, 'text', [], { lines: 3, scans: {}, note: 4, key: 'no-lines' }])(
  'a stored %j is an empty list',
  (stored) => expect(readShelfList(stored)).toEqual(BLANK),
);

test('what is sound of a stored list is kept', () => {
  const doubt = { code: 'x', times: 2, articles: [], total: 0 };
  const sound = { lines: [lineOf('a')], scans: ['b'], doubts: [doubt], note: 'BL 4', key: 'k-1' };
  const lines = [null, lineOf('a'), lineOf('a'), lineOf('b', 3)];
  const doubts = [doubt, { ...doubt, times: -1 }];
  expect(readShelfList({ ...sound, lines, scans: [1, 'b'], doubts })).toEqual(sound);
  expect(readShelfList({ ...sound, key: 'é\n' }).key).toBeUndefined();
});

test('a scan adds one and brings its line first, with the stock that it has just read', () => {
  const list = { ...BLANK, lines: [lineOf('b'), lineOf('a', '١٢')] };
  expect(scan(list, 'A', articleOf('a', { stock: 9 })).lines).toEqual([
    { article: articleOf('a', { stock: 9 }), qty: '13', firstExpected: 5 },
    lineOf('b'),
  ]);
});

test('words that match one article still ask', () => {
  const list = scan(BLANK, 'chat', articleOf('a', { isExact: false }));
  expect(list).toMatchObject({ lines: [], doubts: [{ code: 'chat', times: 1, total: 1 }] });
});

test('every scan of an unknown code counts once the code is known', () => {
  const unknown = scan(scan(BLANK, 'A'), 'A');
  expect(editList(unknown, { kind: 'retry', code: 'A' })).toEqual({ ...BLANK, scans: ['A', 'A'] });
  expect(editList(unknown, { kind: 'dismiss', code: 'A' })).toEqual(BLANK);
  expect(scan(unknown, 'A', articleOf('a'))).toEqual({ ...BLANK, lines: [lineOf('a', '3')] });
});

test('a list is held back by a choice or a lookup, not by an unknown code', () => {
  const list = { ...BLANK, lines: [lineOf('a')] };
  expect(checkList('count', scan(list, 'X'))).toEqual({});
  expect(checkList('count', scan(list, 'X', articleOf('b'), articleOf('c'))).list).toMatch(
    /choisissiez/,
  );
  expect(checkList('count', { ...list, scans: ['X'] }).list).toMatch(/attendent/);
  expect(checkList('count', BLANK).list).toMatch(/au moins un/);
});

test('only a count may be 0, and no barcode is a quantity', () => {
  const list = { ...BLANK, lines: [lineOf('a', '0'), lineOf('b', '00000017'), lineOf('c', '')] };
  expect(Object.keys(checkList('count', list))).toEqual(['b/', 'c/']);
  expect(Object.keys(checkList('delivery', list))).toEqual(['a/', 'b/', 'c/']);
});

test('an edit lifts the fault of its own line alone', () => {
  const errors = { 'a/': 'A', 'b/': 'B', list: 'L' };
  expect(errorsAfter(errors, { kind: 'remove', shelf: 'a/' })).toEqual({ 'b/': 'B' });
  expect(errorsAfter(errors, { kind: 'clear' })).toEqual({});
});

test('a refusal goes to the lines that it names, or else to the list', () => {
  const list = { ...BLANK, lines: [lineOf('b'), lineOf('a')] };
  const refusal = (fields) => new Failure({ status: 409, code: '', message: 'Non', fields });
  expect(errorsOf(list, refusal({ 'lines.1.size': 'Taille' }))).toEqual({ 'b/': 'Taille' });
  expect(errorsOf(list, refusal({ note: 'Longue' }))).toEqual({ list: 'Non' });
});

test('a list too long for one request keeps its newest lines for the next', () => {
  const lines = Array.from({ length: 1002 }, (_, index) => lineOf(`p${1001 - index}`));
  const list = { ...BLANK, lines, note: 'Rayon', key: 'k' };
  expect(linesToSend(list)).toEqual(lines.slice(2).reverse());
  expect(afterRecording(list)).toEqual({ ...BLANK, lines: lines.slice(0, 2), note: 'Rayon' });
});
