import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function findRoot(folder: string): string {
  if (existsSync(join(folder, 'openapi.yaml'))) return folder;
  const parent = dirname(folder);
  if (parent === folder) throw new Error('The package has no openapi.yaml.');
  return findRoot(parent);
}

/** Found by walking up, because the sources and the bundle do not sit at the same depth. */
export const PACKAGE_ROOT = findRoot(dirname(fileURLToPath(import.meta.url)));
