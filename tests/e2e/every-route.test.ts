import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as adminLinks from '#domain/admin-links.ts';
import { ROUTES } from '#tests/support/routes.ts';
import { inProject } from '../../scripts/lib/project.js';

test('the routes that the browser visits are those of the route tables', () => {
  const declared = ['src/ui/routes.tsx', 'src/ui/admin/admin-routes.tsx']
    .flatMap((file) => [
      ...readFileSync(inProject(file), 'utf8').matchAll(
        /<Route\s+(?:path=(?:"(.+?)"|\{(\w+)\}))?/g,
      ),
    ])
    .map(([, literal, constant]) => literal ?? (constant ? adminLinks[constant] : '*'));
  expect(new Set(ROUTES.map(({ pattern }) => pattern))).toEqual(new Set(declared));
});
