// Refuses what MDN's compatibility data says that one of the oldest supported browsers lacks.
import { createRequire } from 'node:module';
import { OLDEST_BROWSERS } from '../lib/browsers.js';

const { api, css, html, javascript, svg } = createRequire(import.meta.url)(
  '@mdn/browser-compat-data',
);

/** MDN lists phones apart, and they are what shoppers use. */
const BROWSERS = {
  chrome_android: OLDEST_BROWSERS.chrome,
  safari_ios: OLDEST_BROWSERS.safari,
  ...OLDEST_BROWSERS,
};

const CSS_WORDS = [
  [/([a-z-]+)\(/g, (name) => css.types[name] ?? css.types.color[name]],
  [/&[^\s,]*?:([a-z][a-z-]*)/g, (name) => css.selectors[name]],
  [/^@([a-z-]+)/g, (name) => css['at-rules'][name]],
  [/\d(r?lh)\b/g, (name) => css.types.length[name]],
  [/^@media.*([<>]=?)/g, () => css['at-rules'].media.range_syntax],
  // Chakra writes `brand.solid/10` with `color-mix`.
  [/^([a-z]+\.[\w.]+\/\d+)$/g, () => css.types.color['color-mix']],
];

const kebabCase = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

function isIn(statements, version) {
  return [statements]
    .flat()
    .some(
      ({
        version_added: added,
        version_removed: removed,
        flags,
        prefix,
        alternative_name: alias,
      }) =>
        !(flags ?? prefix ?? alias) &&
        parseFloat(String(added).replace('≤', '')) <= version &&
        !(parseFloat(removed) <= version),
    );
}

function browserLacking(feature) {
  const support = feature?.__compat?.support;
  return (
    support && Object.entries(BROWSERS).find(([name, version]) => !isIn(support[name], version))
  );
}

const globalNamed = (name) => javascript.builtins[name] ?? api[name] ?? api.Window[name];
const memberOf = (owner, name) => owner?.[`${name}_static`] ?? owner?.[name];

/** The interfaces in which TypeScript's libraries declare the member. */
function ownersOf(services, property) {
  if (!services?.program) return [];
  return (services.getSymbolAtLocation(property)?.declarations ?? [])
    .filter((declaration) =>
      services.program.isSourceFileDefaultLibrary(declaration.getSourceFile()),
    )
    .map(({ parent }) => parent.name?.text.replace(/^Readonly/, ''));
}

function isUnderSupports(node) {
  return node !== null && (/^@supports/.test(node.key?.value) || isUnderSupports(node.parent));
}

export const browserSupport = {
  meta: {
    type: 'problem',
    schema: [{ type: 'object', properties: { allowed: { type: 'array' } } }],
    messages: { lacking: '{{browser}} {{version}} lacks {{name}}.' },
  },
  create(context) {
    const { sourceCode, options } = context;
    const allowed = new Set(options[0]?.allowed);
    const check = (node, name, ...features) => {
      const [browser, version] = features.map(browserLacking).find(Boolean) ?? [];
      if (browser === undefined || allowed.has(name) || isUnderSupports(node)) return;
      context.report({ node, messageId: 'lacking', data: { browser, version, name } });
    };
    const checkGlobal = ({ identifier, isValueReference }) => {
      if (isValueReference === false) return;
      const { name, parent } = identifier;
      const member = parent.object === identifier && !parent.computed && parent.property.name;
      check(identifier, name, globalNamed(name));
      if (!member) return;
      const isWindow = ['window', 'globalThis', 'self'].includes(name);
      check(parent, member, isWindow ? globalNamed(member) : memberOf(globalNamed(name), member));
    };
    const checkStyles = (node, text) => {
      for (const [pattern, featureOf] of CSS_WORDS) {
        for (const [, name] of text.matchAll(pattern)) check(node, name, featureOf(name));
      }
    };
    const checkPattern = (node, { pattern, flags }) => {
      const { regular_expressions: syntax, builtins } = javascript;
      if (/\(\?<[=!]/.test(pattern)) check(node, 'lookbehind', syntax.lookbehind_assertion);
      if (flags.includes('v')) check(node, 'the v flag', builtins.RegExp.unicodeSets);
    };
    const draws = /\.tsx$|[\\/]src[\\/]ui[\\/]/.test(context.filename);

    return {
      Program(node) {
        const { through, variables } = sourceCode.getScope(node);
        const builtIn = variables.filter(({ defs }) => defs.length === 0);
        [...through, ...builtIn.flatMap(({ references }) => references)].forEach(checkGlobal);
      },
      'MemberExpression[computed=false]'({ property }) {
        const owners = ownersOf(sourceCode.parserServices, property);
        check(property, property.name, ...owners.map((one) => globalNamed(one)?.[property.name]));
      },
      JSXAttribute(node) {
        const name = sourceCode.getText(node.name);
        const attribute = name.toLowerCase();
        // A component of the kit hands its other props to an element: a button, a field or a picture.
        const tags = [node.parent.name.name, 'button', 'input', 'img'];
        const own = tags.map((tag) => html.elements[tag]?.[attribute]).find(Boolean);
        const style = svg.elements[tags[0]] ? undefined : css.properties[kebabCase(name)];
        check(node, name, own ?? html.global_attributes[attribute] ?? style);
      },
      'ObjectExpression > Property[key.type="Identifier"]'(node) {
        if (draws) check(node, node.key.name, css.properties[kebabCase(node.key.name)]);
      },
      Literal(node) {
        if (node.regex) checkPattern(node, node.regex);
        else if (draws && typeof node.value === 'string') checkStyles(node, node.value);
      },
    };
  },
};
