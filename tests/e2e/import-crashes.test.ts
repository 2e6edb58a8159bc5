import { test } from 'vitest';
import { MOMENTS, proveKilledImportIsAllOrNothing } from '#tests/support/import-crashes.ts';

test.each(MOMENTS)(
  'an import killed %s is all or nothing, and the next one clears up',
  (_, ahead) => proveKilledImportIsAllOrNothing(ahead),
);
