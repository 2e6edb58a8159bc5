import { dirname, relative, resolve, sep } from 'node:path';
import { packageJson, root } from '../lib/project.js';

/**
 * @param {string} file An absolute path.
 * @returns {string} Its path from the project's root, with forward slashes.
 */
export function projectPath(file) {
  return relative(root, file).replaceAll(sep, '/');
}

/**
 * @param {string} specifier
 * @param {string} importer The project path of the importing file.
 * @returns {string | undefined} The project path that it names, or nothing for a package.
 */
export function resolveImport(specifier, importer) {
  if (specifier.startsWith('.')) return projectPath(resolve(root, dirname(importer), specifier));
  const [alias, ...rest] = specifier.split('/');
  const pattern = packageJson.imports[`${alias}/*`];
  return pattern && projectPath(resolve(root, pattern.replace('*', rest.join('/'))));
}

/**
 * Builds the listeners of a rule that looks at every import of one of the project's own files.
 * @param {import('eslint').Rule.RuleContext} context
 * @param {(found: { node: object, from: string, to: string, isTypeOnly: boolean }) => void} check
 * @returns {import('eslint').Rule.RuleListener}
 */
export function onProjectImport(context, check) {
  const from = projectPath(context.filename);
  const visit = (node) => {
    const specifier = node.source?.value;
    const to = typeof specifier === 'string' && resolveImport(specifier, from);
    const isTypeOnly =
      node.type === 'TSImportType' || (node.importKind ?? node.exportKind) === 'type';
    if (to) check({ node, from, to, isTypeOnly });
  };
  return {
    ExportAllDeclaration: visit,
    ExportNamedDeclaration: visit,
    ImportDeclaration: visit,
    ImportExpression: visit,
    TSImportType: visit,
  };
}
