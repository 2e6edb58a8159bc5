import { contradicts, isAnotherArticle } from './contradictions.ts';
import type { Fit, Matching } from './matching.ts';
import { isOpen, spellingFor, type Entry, type Line, type Slot, type Target } from './model.ts';
import { isLoneTarget } from './placing.ts';
import { Pool, type Seen } from './pool.ts';

/** Each round may clear a doubt, by giving one of its candidates to another row. */
const MOST_ROUNDS = 4;

type Trait = 'barcode' | 'name' | 'spelling';
type Likeness = readonly Trait[];
type Traits = Record<Trait, string>;

/** The closest likeness goes first, over the whole file, so that no row takes another's article. */
const LIKENESSES: Likeness[] = [
  ['barcode', 'name', 'spelling'],
  ['barcode', 'name'],
  ['barcode'],
  ['barcode', 'spelling'],
  ['name', 'spelling'],
];

/** Blank when a trait is missing. A line with a SKU sees only the slots that have none. */
function keyOf(traits: Traits, likeness: Likeness, isBare: boolean): string {
  const values = likeness.map((trait) => traits[trait]);
  return values.includes('') ? '' : `${Number(isBare)}${values.join('\n')}`;
}

function slotKeys({ barcode, spelling, sku, target }: Slot, likeness: Likeness): string[] {
  const traits = { barcode, spelling, name: target.name };
  return [keyOf(traits, likeness, false), sku === '' ? keyOf(traits, likeness, true) : ''];
}

function lineKey(line: Line, likeness: Likeness, { sharedBarcodes }: Matching): string {
  const { barcode, entry } = line;
  const couldMislead = entry.name !== '' && sharedBarcodes.has(barcode);
  if (couldMislead && !likeness.includes('name')) return '';
  const traits = { barcode, name: entry.name, spelling: spellingFor(line) };
  return keyOf(traits, likeness, line.sku !== '');
}

/** Other rows hold it, or one of the sizes asked for. Products that a platform tells apart stay apart. */
function isAnothers({ aliases, name, lines }: Entry, { isListed, slots }: Target): boolean {
  if (!isListed) return false;
  if (aliases.length > 0 && name !== '') return true;
  return lines.some(({ spelling }) =>
    slots.some((slot) => slot.line && slot.spelling === spelling),
  );
}

/** A line has it, or it is a lone size that gives way. */
const isSpent = ({ line, target }: Slot): boolean =>
  line !== undefined || (isLoneTarget(target) && target.slots.length > 1);

/** Of namesakes, a row that brings a barcode means the one that has none. */
function likeliest(slots: Slot[], line: Line): Slot[] {
  if (line.barcode === '') return slots;
  const best = ({ size }: Slot): boolean => [line.article.barcode, ''].includes(size?.barcode);
  return slots.some(best) ? slots.filter(best) : slots;
}

function fitOf(line: Line, { items, hasMore }: Seen<Slot>, [trait]: Likeness): Fit {
  const { entry, article } = line;
  const slots = items.filter(
    ({ target }) => !isAnothers(entry, target) && !contradicts(entry, target, line),
  );
  const targets = [...new Set(likeliest(slots, line).map(({ target }) => target))];
  return trait === 'barcode'
    ? { field: 'barcode', value: article.barcode ?? '', targets, hasMore }
    : { field: 'name', value: entry.listed.name ?? '', targets, hasMore };
}

/**
 * A line that has only a name is served before one that also has a barcode or a SKU. It has no other
 * way to find again what it created, should the other be refused each time.
 */
async function waitingLines(matching: Matching): Promise<Line[]> {
  const ranks: Line[][] = [[], [], [], []];
  for (const { lines } of matching.homeless()) {
    await matching.breathe();
    for (const line of lines)
      ranks[2 * Number(line.sku !== '') + Number(line.barcode !== '')]?.push(line);
  }
  return ranks.flat();
}

async function matchSlots(lines: Line[], likeness: Likeness, matching: Matching): Promise<void> {
  const { slots, breathe } = matching;
  let pool: Pool<Slot> | undefined;
  for (const line of lines) {
    await breathe();
    const key = isOpen(line) ? lineKey(line, likeness, matching) : '';
    if (key === '') continue;
    pool ??= await Pool.of(slots, (slot) => slotKeys(slot, likeness), breathe, isSpent);
    matching.choose(line.entry, fitOf(line, pool.look(key), likeness));
  }
}

/** A product that other rows speak of may still be given more sizes. */
function fitsByName(entry: Entry, target: Target): boolean {
  if (contradicts(entry, target) || isAnotherArticle(entry, target)) return false;
  if (!target.isListed) return true;
  const addsSizes = entry.lines.every(({ label }) => label !== '');
  return addsSizes && !isAnothers(entry, target) && !target.isRenamed && !isLoneTarget(target);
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
  if (matching.targets.length === 0) return;
  for (let round = 1; ; round += 1) {
    const waiting = matching.homeless().length;
    const lines = await waitingLines(matching);
    for (const likeness of LIKENESSES) await matchSlots(lines, likeness, matching);
    await matchNames(matching);
    const hasProgressed = matching.homeless().length < waiting;
    if (!hasProgressed || matching.doubts.size === 0 || round === MOST_ROUNDS) return;
    for (const [entry, { field }] of matching.doubts) {
      if (field !== 'parent') matching.doubts.delete(entry);
    }
  }
}
