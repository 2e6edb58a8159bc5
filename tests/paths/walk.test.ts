import { expect } from 'vitest';
import { walkModel } from './models/walk.ts';
import { testEveryPath } from './support/replay.ts';
import { leadsTo } from './support/screen-results.ts';

const starts = (path) =>
  leadsTo('walking', (_, { context }) => expect(context).toMatchObject({ path, step: 0 }));

testEveryPath(walkModel, {
  results: {
    'picks the short path': starts(0),
    'picks the long path': starts(1),
    'steps forwards': (_, { context }, before) =>
      expect(context.step).toBe(Math.min(before.context.step + 1, context.path === 0 ? 1 : 2)),
    'steps back': (_, { context }, before) =>
      expect(context.step).toBe(Math.max(before.context.step - 1, 0)),
  },
});
