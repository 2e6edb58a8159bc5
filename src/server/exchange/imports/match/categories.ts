import { categoryNames, splitCategoryFilter, type Category } from '#domain/catalogue/categories.ts';
import { fold, wordsOf } from '#domain/shared/text.ts';

const FALLBACK = 'Autre';
/** A name that holds commas or slashes reaches us in as many parts. */
const MOST_PARTS = 4;
const MOST_REMEMBERED = 10_000;
const LINK_WORDS = new Set(['et', 'and', 'de', 'd', 'pour']);

const meaningfulWordsOf = (name: string): string[] =>
  wordsOf(name).filter((word) => !LINK_WORDS.has(word));

/** `Toilettage & hygiènes` is `Toilettage et hygiène`. */
function looseKeyOf(name: string): string {
  return meaningfulWordsOf(name)
    .map((word) => word.replace(/(?<=..)[sx]$/, '').replace(/au$/, 'al'))
    .join(' ');
}

/** What platforms call the root of their tree, or the lack of a category. */
const NO_CATEGORY = new Set(
  ['Accueil', 'Racine', 'Home', 'Root', 'Non classé', 'Uncategorized'].map(looseKeyOf),
);

export interface Sorted {
  /** In the shop's own spelling. */
  found: string[];
  unknown: string[];
}

/** Finds the shop's categories in a file's, whatever their case, accents or number. */
export class CategorySorter {
  /** Where the others go, unless the owner has removed it. */
  readonly fallback: string | undefined;
  readonly #exact: Map<string, string>;
  readonly #loose: Map<string, string>;
  readonly #sorted = new Map<string, Sorted>();

  constructor(tree: readonly Category[]) {
    const names = categoryNames(tree);
    this.#exact = new Map(names.map((name) => [fold(name), name]));
    this.#loose = new Map(names.toReversed().map((name) => [looseKeyOf(name), name]));
    this.#loose.delete('');
    this.fallback = this.#find(FALLBACK);
  }

  #find(typed: string): string | undefined {
    return this.#exact.get(fold(typed)) ?? this.#loose.get(looseKeyOf(typed));
  }

  /** The longest run of parts that names a category, from the first on. */
  #findLeading(parts: readonly string[]): { names: string[]; length: number } | undefined {
    for (let length = parts.length; length > 0; length -= 1) {
      const name = this.#find(parts.slice(0, length).join(', '));
      if (name !== undefined) return { names: [name], length };
    }
    const [first = ''] = parts;
    const names =
      this.#findEach(splitCategoryFilter(first)) ?? this.#findEach(meaningfulWordsOf(first));
    return names && { names, length: 1 };
  }

  /** `Chien_Croquettes` and `Croquettes pour chiens` are each two categories, and nothing else. */
  #findEach(pieces: readonly string[]): string[] | undefined {
    const names = pieces.flatMap((piece) => this.#find(piece) ?? []);
    return names.length > 0 && names.length === pieces.length ? names : undefined;
  }

  #sortAfresh(listed: readonly string[]): Sorted {
    const found = new Set<string>();
    const unknown = new Set<string>();
    for (let at = 0; at < listed.length;) {
      const match = this.#findLeading(listed.slice(at, at + MOST_PARTS));
      const typed = listed[at] ?? '';
      for (const name of match?.names ?? []) found.add(name);
      if (!match && !NO_CATEGORY.has(looseKeyOf(typed))) unknown.add(typed);
      at += match?.length ?? 1;
    }
    return { found: [...found], unknown: [...unknown] };
  }

  sort(listed: readonly string[]): Sorted {
    const key = listed.join('\n');
    const sorted = this.#sorted.get(key) ?? this.#sortAfresh(listed);
    if (this.#sorted.size < MOST_REMEMBERED) this.#sorted.set(key, sorted);
    return sorted;
  }
}
