import { liveMachine } from '#machines/inspector/live.ts';
import { failed } from '../support/model.ts';

const actor = { id: 'a 1', tab: 'a', machine: 'disclosure', states: ['disclosure.closed'] };
const step = { actor: { ...actor, states: ['disclosure.open'] }, transitions: [], at: 0 };

export const liveModel = {
  machine: liveMachine,
  input: { app: {} },
  moves: {
    'a tab answers': { type: 'actors.listed', tab: 'a', actors: [actor] },
    'the tab closes': { type: 'actors.listed', tab: 'a', actors: [] },
    'a menu opens': { type: 'step.taken', step },
    'picks the menu': { type: 'actor.chosen', id: actor.id },
    'picks a past step': { type: 'step.chosen', step },
    'returns to the present': { type: 'step.chosen' },
    stops: { type: 'following.stopped' },
    resumes: { type: 'following.resumed' },
    'the channel fails': failed('followShop', new Error('closed')),
  },
  facts: ({ actors }) => actors.length,
};
