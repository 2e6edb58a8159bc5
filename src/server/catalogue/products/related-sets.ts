import { namesCoveredBy, type Category } from '#domain/catalogue/categories.ts';
import type { CategorySet } from './category-sets.ts';

/**
 * The animals that a product is for. A parent that shares no aisle with the others, as Autre does,
 * gathers animals instead of naming one: its children are the animals.
 */
function animalsOf(names: readonly string[], tree: readonly Category[]): string[] {
  return tree.flatMap(({ name, children }) => {
    const covered = namesCoveredBy(name, tree);
    const named = covered.filter((one) => names.includes(one));
    if (named.length === 0) return [];
    const gathersAnimals = children.every((child) => covered.includes(child));
    const ownChildren = named.filter((one) => one !== name);
    return gathersAnimals && ownChildren.length > 0 ? ownChildren : [name];
  });
}

function countShared(some: readonly string[], others: readonly string[]): number {
  return some.filter((name) => others.includes(name)).length;
}

/** The sets that suit the same animal as these categories: those of the same aisle come first. */
export function closestSets(
  names: readonly string[],
  sets: readonly CategorySet[],
  tree: readonly Category[],
): CategorySet[] {
  const animals = animalsOf(names, tree);
  const aisles = names.filter((name) => !tree.some((parent) => parent.name === name));
  const suits = (set: CategorySet): boolean => {
    const theirs = animalsOf(set.names, tree);
    return animals.length === 0 ? theirs.length === 0 : countShared(animals, theirs) > 0;
  };
  const strangeness = (set: CategorySet): number =>
    set.names.length - 2 * countShared(set.names, names);
  return sets
    .filter(suits)
    .sort(
      (one, other) =>
        countShared(other.names, aisles) - countShared(one.names, aisles) ||
        strangeness(one) - strangeness(other) ||
        one.key - other.key,
    );
}
