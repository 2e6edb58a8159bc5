import { LONE_SIZE } from '#domain/catalogue/product.ts';
import { importMatchingMessages as text } from '#domain/messages/import-matching.ts';
import { idAlias, isNumbered, isParentAlias, parentAlias, skuOfParent } from '../aliases.ts';
import { contradicts } from './contradictions.ts';
import type { Matching } from './matching.ts';
import { isOpen, shownNameOf, type Entry, type Line, type Slot, type Target } from './model.ts';
import { claim, claimWhole, placeLines, setHome } from './placing.ts';
import { Pool } from './pool.ts';

/** PrestaShop lets a combination keep its product's reference. The products file still means the product. */
function isProductRow(line: Line, slot: Slot, { source }: Matching): boolean {
  const hasCombinations = slot.target.base !== undefined && slot.label !== LONE_SIZE;
  return source === 'prestashop' && line.label === '' && hasCombinations;
}

function matchId(entry: Entry, byAlias: Pool<Target>, byId: Map<string, Target>): void {
  const { id } = entry.listed;
  if (id === undefined || entry.home) return;
  const alias = idAlias(id);
  const target = byId.get(id) ?? (isNumbered(alias) ? undefined : byAlias.look(alias).items.at(-1));
  if (!target) return;
  entry.isCertain = true;
  setHome(entry, target);
}

function matchSkus(entry: Entry, bySku: Map<string, Slot>, matching: Matching): void {
  const { report } = matching;
  for (const line of entry.lines.filter(({ isRefused }) => !isRefused)) {
    const slot = bySku.get(line.sku);
    if (!slot) continue;
    const { target } = slot;
    // A mark may have placed the line, or given the slot to another.
    const isFree = !line.target && !slot.line;
    if (isFree) {
      if (isProductRow(line, slot, matching)) claimWhole(target, line, report);
      else claim(slot, line);
      if (!entry.home) setHome(entry, target);
    }
    if ((isFree && !entry.isCertain) || entry.home === target) continue;
    const message = text.errors.skuTaken(line.article.sku ?? '', shownNameOf(target));
    report.refuseLine(line, { field: 'sku', message });
  }
}

/** The SKU of a whole product, which is an alias, or still its lone size's. */
function findParent(
  { aliases, lines }: Entry,
  byAlias: Pool<Target>,
  bySku: Map<string, Slot>,
): Target | undefined {
  const parents = aliases.filter(isParentAlias);
  const unsized = lines.filter((line) => line.label === '' && line.sku !== '' && isOpen(line));
  const [stored] = [...parents, ...unsized.map(({ sku }) => parentAlias(sku))].flatMap(
    (alias) => byAlias.look(alias).items,
  );
  const [slot] = parents.flatMap((alias) => bySku.get(skuOfParent(alias)) ?? []);
  return stored ?? (slot?.line ? undefined : slot?.target);
}

function fitsAlias(entry: Entry, alias: string, target: Target): boolean {
  const isNamed = entry.name !== '';
  if (isNamed && (target.isListed || (isNumbered(alias) && entry.name !== target.name)))
    return false;
  return !contradicts(entry, target);
}

function matchAliases(entry: Entry, byAlias: Pool<Target>, matching: Matching): void {
  for (const alias of entry.aliases) {
    const { items, hasMore } = byAlias.look(alias);
    const targets = items.filter((target) => fitsAlias(entry, alias, target));
    const value = alias.slice(alias.indexOf(':') + 1);
    if (matching.choose(entry, { field: 'parent', value, targets, hasMore })) return;
  }
}

/** Matches by what names one product only: our `_id`, a SKU, then a platform's alias. */
export async function matchByReference(matching: Matching): Promise<void> {
  const { entries, targets, breathe } = matching;
  const byId = new Map<string, Target>();
  const bySku = new Map<string, Slot>();
  for (const target of targets) {
    await breathe();
    if (target.known) byId.set(target.known.id, target);
    for (const slot of target.slots) if (slot.sku !== '') bySku.set(slot.sku, slot);
  }
  const byAlias = await Pool.of(targets, ({ aliases }) => aliases, breathe);
  for (const entry of entries) {
    await breathe();
    matchId(entry, byAlias, byId);
    matchSkus(entry, bySku, matching);
  }
  for (const entry of entries) {
    await breathe();
    const parent = entry.home ? undefined : findParent(entry, byAlias, bySku);
    if (parent) setHome(entry, parent);
    if (entry.home) placeLines(entry, entry.home, matching);
  }
  for (const entry of matching.homeless()) {
    await breathe();
    matchAliases(entry, byAlias, matching);
  }
}
