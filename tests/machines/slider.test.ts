import { expect, test } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { sliderMachine } from '#machines/shop/slider.ts';

function start(prefersStillness) {
  const clock = new SimulatedClock();
  const actor = createActor(sliderMachine, { input: { prefersStillness }, clock }).start();
  actor.send({ type: 'slides.counted', count: 3 });
  const indexAfter = (milliseconds) => {
    clock.increment(milliseconds);
    return actor.getSnapshot().context.index;
  };
  return { send: actor.send, indexAfter };
}

test('every slide gets six seconds, even one chosen by hand', () => {
  const { send, indexAfter } = start(false);
  expect([5999, 1, 6000, 6000, 3000].map(indexAfter)).toEqual([0, 1, 2, 0, 0]);
  send({ type: 'slide.stepped', step: -1 });
  expect([5999, 1].map(indexAfter)).toEqual([2, 0]);
});

test('it waits until both the pointer and the focus have left', () => {
  const { send, indexAfter } = start(false);
  send({ type: 'hover.changed', isHovered: true });
  expect(indexAfter(6000)).toBe(0);
  send({ type: 'focus.changed', isFocused: true });
  send({ type: 'hover.changed', isHovered: false });
  expect(indexAfter(6000)).toBe(0);
  send({ type: 'focus.changed', isFocused: false });
  expect(indexAfter(6000)).toBe(1);
});

test('under reduced motion it rotates only while asked to', () => {
  const { send, indexAfter } = start(true);
  expect(indexAfter(6000)).toBe(0);
  send({ type: 'rotation.toggled' });
  expect(indexAfter(6000)).toBe(1);
  send({ type: 'rotation.toggled' });
  expect(indexAfter(6000)).toBe(1);
});
