import { fold } from '#domain/shared/text.ts';

export const GOVERNORATES = [
  'Ariana',
  'Béja',
  'Ben Arous',
  'Bizerte',
  'Gabès',
  'Gafsa',
  'Jendouba',
  'Kairouan',
  'Kasserine',
  'Kébili',
  'Le Kef',
  'Mahdia',
  'La Manouba',
  'Médenine',
  'Monastir',
  'Nabeul',
  'Sfax',
  'Sidi Bouzid',
  'Siliana',
  'Sousse',
  'Tataouine',
  'Tozeur',
  'Tunis',
  'Zaghouan',
] as const;

function withoutArticle(name: string): string {
  return fold(name)
    .replaceAll('-', ' ')
    .replace(/^(?:le|la|el) /, '');
}

const BY_BARE_NAME = new Map(GOVERNORATES.map((name) => [withoutArticle(name), name]));

/** The official spelling of a governorate that was typed loosely, such as `manouba`. */
export function findGovernorate(typed: string): string | undefined {
  return BY_BARE_NAME.get(withoutArticle(typed));
}
