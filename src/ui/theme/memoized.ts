import type { SystemContext } from '@chakra-ui/react';
import { css as serialize } from '@emotion/react';

/** Styles that hold a measured value could otherwise pile up without end. */
const MAX_STYLES_PER_RECIPE = 2000;

interface Store<Key, Value> {
  get: (key: Key) => Value | undefined;
  set: (key: Key, value: Value) => unknown;
}

function once<Key, Value>(store: Store<Key, Value>, key: Key, compute: () => Value): Value {
  const known = store.get(key);
  if (known !== undefined) return known;
  const value = compute();
  store.set(key, value);
  return value;
}

/**
 * At every render of every element, Chakra compiles its recipe anew, walks the result to look it up,
 * and has Emotion turn it into text. This system does each once: recipes are known by identity, and
 * `css` answers what Emotion has already serialized, which Emotion takes as it is.
 */
export function memoized(system: SystemContext): SystemContext {
  const recipes = new WeakMap<object, ReturnType<SystemContext['cva']>>();
  const sheets = new WeakMap<object, Map<string, object>>();
  const properties = new Map<string, boolean>();

  const css = (recipe: object = {}, ...overrides: object[]): object => {
    const sheet = once(sheets, recipe, () => new Map<string, object>());
    if (sheet.size > MAX_STYLES_PER_RECIPE) sheet.clear();
    return once(sheet, JSON.stringify(overrides), () =>
      serialize(system.css(recipe, ...overrides) as Parameters<typeof serialize>[0]),
    );
  };
  const cva = (recipe: object): unknown => once(recipes, recipe, () => system.cva(recipe));
  return {
    ...system,
    css: css as SystemContext['css'],
    cva: cva as SystemContext['cva'],
    isValidProperty: (name) => once(properties, name, () => system.isValidProperty(name)),
  };
}
