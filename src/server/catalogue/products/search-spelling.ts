const SHORTEST_SINGULAR = 3;
/** Below five letters, most neighbours are other words: `lait` and `fait`, `cage` and `sage`. */
const CORRECTABLE = /^\p{L}{5,24}$/u;
const LATIN = 'abcdefghijklmnopqrstuvwxyz';
const ARABIC = 'ءابةتثجحخدذرزسشصضطظعغفقكلمنهوىي';

/** An ending, and what it becomes in the other number. */
const ENDINGS: [RegExp, string][] = [
  [/s$/, ''],
  [/(?<![sxz])$/, 's'],
  [/(?<=au|eu|ou)x$/, ''],
  [/(?<=au|eu|ou)$/, 'x'],
  [/(?<!e)aux$/, 'al'],
  [/(?<!e)aux$/, 'ail'],
  [/ai?l$/, 'aux'],
];

/** A folded word, and what its French singular or plural may be. Some of these do not exist. */
export function formsOf(word: string): string[] {
  if (word.length < SHORTEST_SINGULAR || !/^[a-z]+$/.test(word)) return [word];
  const others = ENDINGS.filter(([ending]) => ending.test(word))
    .map(([ending, other]) => word.replace(ending, other))
    .filter((form) => form.length >= SHORTEST_SINGULAR);
  return [word, ...others];
}

export function isCorrectable(word: string): boolean {
  return CORRECTABLE.test(word);
}

/** Every spelling one typo away: a letter added, dropped, replaced, or swapped with the next. */
export function neighboursOf(word: string): string[] {
  const letters = Array.from(word);
  const alphabet = Array.from(/\p{Script=Arabic}/u.test(word) ? ARABIC : LATIN);
  const spellings = [...letters, ''].flatMap((letter, at) => {
    const before = letters.slice(0, at).join('');
    const [next = '', ...rest] = letters.slice(at + 1);
    const after = next + rest.join('');
    return [
      before + after,
      before + next + letter + rest.join(''),
      ...alphabet.flatMap((other) => [before + other + after, before + other + letter + after]),
    ];
  });
  return [...new Set(spellings)].filter((spelling) => spelling !== word);
}
