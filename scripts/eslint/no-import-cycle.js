import { readFileSync, statSync } from 'node:fs';
import ts from 'typescript';
import { inProject } from '../lib/project.js';
import { onProjectImport, resolveImport } from './imports.js';

/** Each linted file leads to hundreds of others: asking the disk about each every time is slow. */
const TRUSTED_MS = 2000;

/** @type {Map<string, { modified: number, checked: number, imports: string[] }>} */
const cache = new Map();

/**
 * Scans a file without parsing it, and only once for as long as it does not change.
 * @param {string} file
 * @returns {string[]}
 */
function importsOf(file) {
  const known = cache.get(file);
  const checked = Date.now();
  if (known && checked - known.checked < TRUSTED_MS) return known.imports;
  const stats = /\.[jt]sx?$/.test(file) && statSync(inProject(file), { throwIfNoEntry: false });
  if (!stats) return [];
  const imports = known?.modified === stats.mtimeMs ? known.imports : scan(file);
  cache.set(file, { modified: stats.mtimeMs, checked, imports });
  return imports;
}

/** @type {(file: string) => string[]} */
function scan(file) {
  const { importedFiles } = ts.preProcessFile(readFileSync(inProject(file), 'utf8'));
  return importedFiles.flatMap(({ fileName }) => resolveImport(fileName, file) ?? []);
}

/** @type {(file: string, goal: string, seen: Set<string>) => string[] | undefined} */
function findChain(file, goal, seen) {
  if (file === goal) return [file];
  if (seen.has(file)) return undefined;
  seen.add(file);
  for (const next of importsOf(file)) {
    const chain = findChain(next, goal, seen);
    if (chain) return [file, ...chain];
  }
  return undefined;
}

/** @type {import('eslint').Rule.RuleModule} */
export const noImportCycle = {
  meta: { type: 'problem', schema: [], messages: { cycle: 'Import cycle: {{chain}}.' } },
  create(context) {
    const seen = new Set();
    return onProjectImport(context, ({ node, from, to }) => {
      const chain = findChain(to, from, seen);
      if (!chain) return;
      context.report({ node, messageId: 'cycle', data: { chain: [from, ...chain].join(' → ') } });
    });
  },
};
