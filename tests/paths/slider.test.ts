import { expect, test } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { sliderMachine } from '#machines/catalogue/slider.ts';
import { sliderModels } from './models/slider.ts';
import { elapse, expectState, testEveryPath } from './support/replay.ts';
import { forEach } from './support/screen-results.ts';

const NEXT = [1, 2, 0];
const PREVIOUS = [2, 0, 1];

const makes = (facts) => (world) => void Object.assign(world, facts);
const turns = (order) => (world) => void (world.index = order[world.index]);

for (const model of sliderModels) {
  const { input } = model;
  testEveryPath(model, {
    arrange: () => ({ input, isPlaying: !input.prefersStillness, count: 1, index: 0 }),
    acceptedIn: forEach(
      Object.keys(model.moves).filter((move) => move !== 'six seconds pass'),
      ['playing', 'stopped'],
    ),
    moves: { 'six seconds pass': elapse(6000) },
    results: {
      'three slides come': makes({ count: 3 }),
      'one slide is left': makes({ count: 1, index: 0 }),
      'six seconds pass': turns(NEXT),
      'the pointer enters': makes({ isHovered: true }),
      'the pointer leaves': makes({ isHovered: false }),
      'the focus enters': makes({ isFocused: true }),
      'the focus leaves': makes({ isFocused: false }),
      'presses pause or play'(world) {
        world.isPlaying = !world.isPlaying;
        if (world.isPlaying) Object.assign(world, { isHovered: false, isFocused: false });
      },
      'chooses the last slide': makes({ index: 2 }),
      'swipes forwards': turns(NEXT),
      'swipes backwards': turns(PREVIOUS),
    },
    always({ isPlaying, isHovered, isFocused, count, index }, snapshot) {
      const playing = isHovered || isFocused || count === 1 ? 'playing.held' : 'playing.rotating';
      expectState(snapshot, isPlaying ? playing : 'stopped');
      expect(snapshot.context).toMatchObject({ count, index });
    },
  });
}

test.each([
  { type: 'slide.stepped', step: -1 },
  { type: 'slide.chosen', index: 2 },
])('a slide shown by $type gets its own six seconds, and so do the next', (event) => {
  const clock = new SimulatedClock();
  const actor = createActor(sliderMachine, { input: { prefersStillness: false }, clock }).start();
  const indexAfter = (milliseconds) => {
    clock.increment(milliseconds);
    return actor.getSnapshot().context.index;
  };
  actor.send({ type: 'slides.counted', count: 3 });
  clock.increment(3000);
  actor.send(event);
  expect([5999, 1, 5999, 1].map(indexAfter)).toEqual([2, 0, 0, 1]);
});
