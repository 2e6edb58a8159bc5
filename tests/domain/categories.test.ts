import { expect, test } from 'vitest';
import {
  categoryNames,
  findCategory,
  joinCategoryFilter,
  namesCoveredBy,
  splitCategoryFilter,
} from '#domain/catalogue/categories.ts';
import { DEFAULT_SETTINGS } from '#domain/settings/settings.ts';

const tree = DEFAULT_SETTINGS.categories;

test('a new shop has ten categories, the top-level ones first', () => {
  expect(categoryNames(tree)).toEqual([
    'Chien',
    'Chat',
    'Autre',
    'Croquettes',
    'Humides',
    'Compléments alimentaires',
    'Toilettage et hygiène',
    'Accessoires',
    'Poissons',
    'Oiseaux',
  ]);
});

test('a category is found by its whole name, whatever the case and accents', () => {
  expect(findCategory(' COMPLEMENTS  alimentaires', tree)).toBe('Compléments alimentaires');
  expect(findCategory('Compléments', tree)).toBeUndefined();
  expect(findCategory('', tree)).toBeUndefined();
});

test.each([
  ['Autre', ['Autre', 'Poissons', 'Oiseaux']],
  ['Chien', ['Chien']],
  ['Poissons', ['Poissons']],
])('a filter on %s shows %j', (name, names) => {
  expect(namesCoveredBy(name, tree)).toEqual(names);
});

test('a filter joins its categories with an underscore', () => {
  expect(joinCategoryFilter(['Chien', 'Croquettes'])).toBe('Chien_Croquettes');
  expect(splitCategoryFilter('Chien_Croquettes')).toEqual(['Chien', 'Croquettes']);
  expect(splitCategoryFilter('_ Chat _ _')).toEqual(['Chat']);
  expect(splitCategoryFilter('')).toEqual([]);
});
