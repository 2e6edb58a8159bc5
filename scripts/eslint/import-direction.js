import { onProjectImport } from './imports.js';

/**
 * Its option maps a path prefix to the prefixes that it may import: `values` for anything, `types`
 * for `import type` alone. The first prefix that matches the file applies.
 * @type {import('eslint').Rule.RuleModule}
 */
export const importDirection = {
  meta: {
    type: 'problem',
    schema: [{ type: 'object' }],
    messages: {
      forbidden: '{{area}} may not import {{to}}. It may import: {{allowed}}.',
      typesOnly: '{{area}} may only take types from {{to}}: use `import type`.',
    },
  },
  create(context) {
    const [areas] = context.options;
    return onProjectImport(context, ({ node, from, to, isTypeOnly }) => {
      const area = Object.keys(areas).find((prefix) => from.startsWith(prefix));
      if (!area) return;
      const { values = [], types = [] } = areas[area];
      const isIn = (prefixes) => prefixes.some((prefix) => to.startsWith(prefix));
      if (isIn([area, ...values]) || (isTypeOnly && isIn(types))) return;
      context.report({
        node,
        messageId: isIn(types) ? 'typesOnly' : 'forbidden',
        data: { area, to, allowed: [area, ...values].join(', ') },
      });
    });
  },
};
