import { onProjectImport } from './imports.js';

const SERVER = 'src/server/';

/**
 * Its option lists the layers from the lowest, each with its modules and their public files. What
 * is in no module is a way in, above them all.
 * @type {import('eslint').Rule.RuleModule}
 */
export const serverLayers = {
  meta: {
    type: 'problem',
    schema: [{ type: 'array' }],
    messages: {
      upwards: '{{from}} may only import the layers below it, and {{to}} is not one.',
      private: '{{file}} is not public in {{to}}: see scripts/eslint/server-modules.js.',
    },
  },
  create(context) {
    const [layers] = context.options;
    const place = (path) => {
      const [name, ...rest] = path.slice(SERVER.length).replace(/\.ts$/, '').split('/');
      const rank = layers.findIndex((modules) => name in modules);
      return { name, file: rest.join('/'), rank: rank < 0 ? layers.length : rank };
    };
    return onProjectImport(context, ({ node, ...paths }) => {
      if (!paths.from.startsWith(SERVER) || !paths.to.startsWith(SERVER)) return;
      const [from, to] = [place(paths.from), place(paths.to)];
      const face = layers[to.rank]?.[to.name];
      if (from.name === to.name || (!face && from.rank === to.rank)) return;
      const data = { from: from.name, to: to.name, file: to.file };
      if (to.rank >= from.rank) context.report({ node, messageId: 'upwards', data });
      else if (!face.includes(to.file)) context.report({ node, messageId: 'private', data });
    });
  },
};
