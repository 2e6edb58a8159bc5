// The one rule for two changes made from the same start, in a form, an import or its undoing.

export interface Versions<Value> {
  before: Value;
  theirs: Value;
  /** It stays where both have changed. */
  mine: Value;
}

/** `theirs` where they alone changed it, and `clash` where each changed it in its own way. */
export function outcomeOf<Value>(
  { before, theirs, mine }: Versions<Value>,
  identify: (value: Value) => string = JSON.stringify,
): 'mine' | 'theirs' | 'clash' {
  const [was, their, my] = [before, theirs, mine].map((value) => identify(value));
  if (their === was || their === my) return 'mine';
  return my === was ? 'theirs' : 'clash';
}

export function merged<Value>(versions: Versions<Value>): Value {
  return outcomeOf(versions) === 'theirs' ? versions.theirs : versions.mine;
}

/** Merges every property by itself, but for those that are only true `together`. */
export function mergedRecord<Whole extends object>(
  versions: Versions<Whole>,
  together: readonly (keyof Whole)[] = [],
): Whole {
  const whole = { ...versions.mine };
  for (const key of Object.keys(whole) as (keyof Whole)[]) {
    const part = together.includes(key) ? together : [key];
    const outcome = outcomeOf(versions, (side) => JSON.stringify(part.map((one) => side[one])));
    if (outcome === 'theirs') whole[key] = versions.theirs[key];
  }
  return whole;
}
