import { expect, test } from 'vitest';
import {
  closeTo,
  fitted,
  keptInSight,
  opening,
  showing,
  zoomed,
} from '#machines/inspector/viewport.ts';

const frame = { width: 1000, height: 500 };
const tall = { width: 2000, height: 4000 };
const origin = { x: 0, y: 0, scale: 1 };

test('a chart fits whole and centred, but a tall one opens at its top', () => {
  expect(fitted(tall, frame)).toEqual({ x: 375, y: 0, scale: 0.125 });
  expect(opening(tall, frame)).toEqual({ x: 0, y: 0, scale: 0.5 });
  expect(opening({ width: 200, height: 100 }, frame)).toEqual({ x: 380, y: 190, scale: 1.2 });
});

test('a zoom keeps its pivot in place, even at the limit', () => {
  expect(zoomed(origin, 2, { x: 100, y: 50 })).toEqual({ x: -100, y: -50, scale: 2 });
  expect(zoomed(origin, 50, { x: 100, y: 50 })).toEqual({ x: -200, y: -100, scale: 3 });
});

test('the chart cannot be dragged out of sight', () => {
  expect(keptInSight({ x: 9000, y: -9000, scale: 1 }, tall, frame)).toEqual({
    x: 952,
    y: -3952,
    scale: 1,
  });
});

test('following a state moves the view only as far as it must', () => {
  const state = { x: 100, y: 100, width: 200, height: 100 };
  expect(showing(origin, state, frame)).toEqual(origin);
  expect(showing(origin, { ...state, y: 2000 }, frame)).toEqual({ x: 0, y: -1800, scale: 1 });
  expect(showing(origin, { ...state, height: 1000 }, frame).scale).toBe(0.5);
  expect(closeTo(state, tall, frame)).toEqual({ x: 0, y: 0, scale: 0.8 });
});
