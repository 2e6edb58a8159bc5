import { contradicts, isAnotherArticle } from './contradictions.ts';
import type { Matching } from './matching.ts';
import { isOpen, spellingFor, type Entry, type Line, type Slot, type Target } from './model.ts';
import { isLoneTarget } from './placing.ts';
import { Pool } from './pool.ts';

/** Each round may clear a doubt, by giving one of its candidates to another row. */
const MOST_ROUNDS = 4;

type Trait = 'barcode' | 'name' | 'spelling';
type Traits = Record<Trait, string>;

/** The closest likeness goes first, over the whole file, so that no row takes another's article. */
const LIKENESSES: readonly [Trait, ...Trait[]][] = [
  ['barcode', 'name', 'spelling'],
  ['barcode', 'name'],
  ['barcode'],
  ['barcode', 'spelling'],
  ['name', 'spelling'],
];

/** Blank when a trait is missing. A line with a SKU sees only the slots that have none. */
function keyOf(traits: Traits, likeness: readonly Trait[], isBare: boolean): string {
  const values = likeness.map((trait) => traits[trait]);
  return values.includes('') ? '' : `${Number(isBare)}${values.join('\n')}`;
}

function slotKeys({ barcode, spelling, sku, target }: Slot, likeness: readonly Trait[]): string[] {
  const traits = { barcode, spelling, name: target.name };
  return [keyOf(traits, likeness, false), sku === '' ? keyOf(traits, likeness, true) : ''];
}

function lineKey(line: Line, likeness: readonly Trait[], { sharedBarcodes }: Matching): string {
  const { barcode, entry } = line;
  const couldMislead = entry.name !== '' && sharedBarcodes.has(barcode);
  if (!isOpen(line) || (couldMislead && !likeness.includes('name'))) return '';
  const traits = { barcode, name: entry.name, spelling: spellingFor(line) };
  return keyOf(traits, likeness, line.sku !== '');
}

/** Two products that their platform tells apart stay apart. */
const isAnothers = (entry: Entry, target: Target): boolean =>
  target.isListed && entry.aliases.length > 0 && entry.name !== '';

/** Of namesakes, a row that brings a barcode means the one that has none. */
function likeliest(slots: Slot[], line: Line): Slot[] {
  if (line.barcode === '') return slots;
  const best = ({ size }: Slot): boolean => [line.article.barcode, ''].includes(size?.barcode);
  return slots.some(best) ? slots.filter(best) : slots;
}

async function matchSlots(
  matching: Matching,
  likeness: readonly [Trait, ...Trait[]],
): Promise<void> {
  const [trait] = likeness;
  let pool: Pool<Slot> | undefined;
  for (const entry of matching.homeless()) {
    await matching.breathe();
    for (const line of entry.lines) {
      const key = lineKey(line, likeness, matching);
      if (key === '') continue;
      pool ??= await Pool.of(
        matching.slots,
        (slot) => slotKeys(slot, likeness),
        matching.breathe,
        (slot) => slot.line !== undefined,
      );
      const { items, hasMore } = pool.look(key);
      const slots = items.filter(
        ({ target }) => !isAnothers(entry, target) && !contradicts(entry, target, line),
      );
      const targets = [...new Set(likeliest(slots, line).map(({ target }) => target))];
      const field = trait === 'barcode' ? 'barcode' : 'name';
      const value = (field === 'barcode' ? line.article.barcode : entry.listed.name) ?? '';
      if (matching.choose(entry, { field, value, targets, hasMore })) break;
    }
  }
}

/** A product that other rows speak of may still be given more sizes. */
function fitsByName(entry: Entry, target: Target): boolean {
  if (contradicts(entry, target) || isAnotherArticle(entry, target)) return false;
  if (!target.isListed) return true;
  const isTaken = ({ spelling }: Line): boolean =>
    spelling === '' || target.slots.some((slot) => slot.line && slot.spelling === spelling);
  const isLoneTaken = isLoneTarget(target) && !target.entries.some(({ isCertain }) => isCertain);
  return !(
    isAnothers(entry, target) ||
    target.isRenamed ||
    isLoneTaken ||
    entry.lines.some(isTaken)
  );
}

async function matchNames(matching: Matching): Promise<void> {
  let pool: Pool<Target> | undefined;
  for (const entry of matching.homeless()) {
    await matching.breathe();
    pool ??= await Pool.of(matching.targets, ({ name }) => [name], matching.breathe);
    const { items, hasMore } = pool.look(entry.name);
    const targets = items.filter((target) => fitsByName(entry, target));
    matching.choose(entry, { field: 'name', value: entry.listed.name ?? '', targets, hasMore });
  }
}

/** Matches by what several products may share: a barcode, then a name. */
export async function matchByLikeness(matching: Matching): Promise<void> {
  for (let round = 1; ; round += 1) {
    const waiting = matching.homeless().length;
    for (const likeness of LIKENESSES) await matchSlots(matching, likeness);
    await matchNames(matching);
    const hasProgressed = matching.homeless().length < waiting;
    if (!hasProgressed || matching.doubts.size === 0 || round === MOST_ROUNDS) return;
    for (const [entry, { field }] of matching.doubts) {
      if (field !== 'parent') matching.doubts.delete(entry);
    }
  }
}
