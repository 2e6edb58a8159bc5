import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { focusOf, liveMachine } from '#machines/inspector/live.ts';

const actorIn = (tab, machine, state = 'idle') => ({
  id: `${tab} ${machine}`,
  tab,
  machine,
  states: [state],
});

test('the chart shows the actor picked, else the last to move, else the first', () => {
  const live = createActor(liveMachine, { input: { app: { live: { follow: () => {} } } } }).start();
  const focus = (machine = 'cart') => {
    const { actor, step } = focusOf(live.getSnapshot().context, machine);
    return [actor?.id, actor?.states[0], step?.number];
  };
  const move = (actor) => live.send({ type: 'step.taken', step: { actor, transitions: [] } });
  for (const tab of ['b', 'a']) {
    live.send({ type: 'actors.listed', tab, actors: [actorIn(tab, 'auth'), actorIn(tab, 'cart')] });
  }
  expect(focus()).toEqual(['a cart', 'idle', undefined]);

  move(actorIn('a', 'cart', 'full'));
  move(actorIn('b', 'cart', 'empty'));
  move(actorIn('a', 'auth'));
  expect(focus()).toEqual(['b cart', 'empty', 2]);
  expect(focus('checkout')).toEqual([undefined, undefined, undefined]);

  live.send({ type: 'actor.chosen', id: 'a cart' });
  expect(focus()).toEqual(['a cart', 'full', 1]);
});
