import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/**
 * @param {...string} parts
 * @returns {string} The absolute path of a file of the project.
 */
export function inProject(...parts) {
  return join(root, ...parts);
}

export const packageJson = JSON.parse(readFileSync(inProject('package.json'), 'utf8'));

/**
 * @param {string} path
 * @returns {string | undefined} The file's text, or nothing when there is no such file.
 */
export function readIfPresent(path) {
  try {
    return readFileSync(path, 'utf8');
  } catch (error) {
    if (error.code === 'ENOENT') return undefined;
    throw error;
  }
}
