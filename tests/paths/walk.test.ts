import { expect } from 'vitest';
import { walkModel } from './models/walk.ts';
import { testEveryPath } from './support/replay.ts';

testEveryPath(walkModel, {
  results: {
    'picks the short path': (_, { context }) => expect(context).toMatchObject({ path: 0, step: 0 }),
    'picks the long path': (_, { context }) => expect(context).toMatchObject({ path: 1, step: 0 }),
    'steps forwards': (_, { context }, before) =>
      expect(context.step).toBe(Math.min(before.context.step + 1, context.path === 0 ? 1 : 2)),
    'steps back': (_, { context }, before) =>
      expect(context.step).toBe(Math.max(before.context.step - 1, 0)),
  },
});
