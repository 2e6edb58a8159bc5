import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { LongestFirst } from './tests/support/longest-first.ts';

// Time-outs only catch a hang: they are long so that a slow or busy machine still passes.
const MINUTE = 60_000;

const cores = availableParallelism();
export const testsIn = (folder: string): string => `tests/${folder}/**/*.test.ts`;
// `postgres` is left to `npm run test:postgres`, which has its own configuration.
const namedFolders = ['domain', 'api', 'paths', 'e2e', 'postgres'];

export const sharedOptions = {
  testTimeout: 2 * MINUTE,
  hookTimeout: 2 * MINUTE,
  maxWorkers: Math.min(cores, 8),
  // Files share their modules: loading them anew for each took longer than most of the tests.
  isolate: false,
  // A larger young generation spares the workers much of their garbage collection.
  execArgv: ['--max-semi-space-size=64'],
  sequence: { sequencer: LongestFirst },
  expect: { poll: { timeout: 20_000, interval: 50 } },
};

export default defineConfig({
  test: {
    ...sharedOptions,
    projects: [
      ...['domain', 'api', 'paths'].map((name) => ({
        extends: true as const,
        test: { name, include: [testsIn(name)] },
      })),
      {
        // Catches every other folder, so that no test file is left out in silence.
        extends: true,
        test: {
          name: 'other',
          include: ['tests/**/*.test.ts'],
          exclude: namedFolders.map(testsIn),
        },
      },
      {
        extends: true,
        test: {
          name: 'e2e',
          include: [testsIn('e2e')],
          globalSetup: ['tests/support/global-setup.ts'],
          testTimeout: 5 * MINUTE,
          // Each worker runs a shop and a Chromium, so these go last, on fewer workers.
          maxWorkers: Math.min(cores, 4),
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
