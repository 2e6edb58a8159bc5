import { walkMachine } from '#machines/inspector/walk.ts';

const by =
  (offset) =>
  ({ context }) => ({ type: 'step.chosen', step: context.step + offset });

export const walkModel = {
  machine: walkMachine,
  input: { lengths: [2, 3] },
  moves: {
    'picks the short path': { type: 'path.chosen', path: 0 },
    'picks the long path': { type: 'path.chosen', path: 1 },
    'steps forwards': by(1),
    'steps back': by(-1),
  },
  facts: ({ path, step }) => [path, step],
  cases: ({ context }) => [context.path, context.step],
};
