import { defineConfig } from 'vitest/config';
import { sharedOptions, testsIn } from './vitest.config.ts';

export default defineConfig({
  test: {
    ...sharedOptions,
    include: ['api', 'postgres'].map(testsIn),
    globalSetup: ['tests/support/global-setup.ts', 'tests/support/postgres-setup.ts'],
  },
});
