import { platformMessages } from '#domain/messages/import-platforms.ts';
import { readingMessages } from '#domain/messages/import-reading.ts';
import { fold } from '#domain/shared/text.ts';
import type { Breathe } from '#server/platform/pace.ts';
import { parentAlias } from '../aliases.ts';
import { warning } from '../warning.ts';
import type { Family, Line } from './line.ts';
import { Namesakes } from './namesakes.ts';
import type { Sheet } from './sheet.ts';

const messages = readingMessages.row;

const skuAliases = (...skus: (string | undefined)[]): string[] =>
  skus.flatMap((sku) => (sku === undefined ? [] : parentAlias(fold(sku))));

/**
 * PrestaShop goes by a product's identifier, and so lets its combinations each give another
 * reference for it, as its own sample does. Such references name no product.
 */
async function dropStrayReferences(
  sheet: Sheet,
  lines: readonly Line[],
  breathe: Breathe,
): Promise<void> {
  const references = new Map<string, string>();
  const stray = new Set<string | undefined>();
  for (const { row, foreignId: id, parents } of lines) {
    await breathe();
    if (id === undefined || parents[0] === undefined || stray.has(id)) continue;
    const reference = fold(parents[0]);
    if ((references.get(id) ?? reference) === reference) references.set(id, reference);
    else {
      stray.add(id);
      sheet.warn(row, sheet.header('parent'), warning(platformMessages, 'severalReferences', id));
    }
  }
  for (const line of lines) if (stray.has(line.foreignId)) line.parents = [];
}

/**
 * Sorts the lines into products: by their parent, or else their identifier, or else their name.
 * `parentRows` gets the row that a line cannot be imported without.
 */
export async function gatherFamilies(
  sheet: Sheet,
  lines: readonly Line[],
  parentRows: Map<number, number>,
  breathe: Breathe,
): Promise<Family[]> {
  const families: Family[] = [];
  const byKey = new Map<string, Family>();
  const namedParents = new Set<string>();
  const areCombinations = sheet.source === 'prestashopCombinations';

  const idAliases = (id: string | undefined): string[] =>
    id === undefined ? [] : [`${sheet.dialect.platform}:${fold(id)}`];

  const parentAliases = ({ parents }: Line): string[] =>
    parents.flatMap((written) => {
      const id = /^id\s?:\s?(\d+)$/i.exec(written)?.[1];
      return id === undefined ? skuAliases(written) : idAliases(id);
    });

  function familyAt(keys: string[], aliases = keys): Family {
    let family = keys.map((key) => byKey.get(key)).find(Boolean);
    if (!family) families.push((family = { lines: [], aliases: [] }));
    for (const key of new Set([...keys, ...aliases])) {
      if (byKey.has(key)) continue;
      byKey.set(key, family);
      if (aliases.includes(key)) family.aliases.push(key);
    }
    return family;
  }

  function placeAsParent(line: Line): boolean {
    const { foreignId, role, article, product, parents } = line;
    if (role !== 'parent' && (namedParents.size === 0 || parents.length > 0)) return false;
    const aliases = [...idAliases(foreignId), ...skuAliases(article.sku)];
    // By hand, a parent is also named by its bare identifier, or by its name.
    const nicknames = skuAliases(foreignId, product.name).filter((key) => namedParents.has(key));
    const isNamed = aliases.some((key) => namedParents.has(key)) || (!role && nicknames.length > 0);
    if (role !== 'parent' && !isNamed) return false;
    const family = familyAt(aliases);
    for (const key of nicknames) if (!byKey.has(key)) byKey.set(key, family);
    if (article.size !== undefined) family.lines.push(line);
    else if (family.parent) sheet.refuse(line.row, '', messages.sameParent(family.parent.row));
    else family.parent = line;
    return true;
  }

  function familyOf(line: Line): Family | undefined {
    const { id, role, article } = line;
    // A combination's identifier is its product's, and a variation's is its own.
    const ids = role === 'variation' ? [] : idAliases(line.foreignId);
    if (line.parents.length > 0) {
      const aliases = [...ids, ...parentAliases(line)];
      // Two of PrestaShop's products may have one reference.
      return familyAt(areCombinations && ids.length > 0 ? ids : aliases, aliases);
    }
    if (id !== undefined) return familyAt([`id:${id}`], []);
    if (ids.length === 0) return undefined;
    // PrestaShop's combinations may name their product by its reference.
    return familyAt(
      ids,
      sheet.source === 'prestashop' ? [...ids, ...skuAliases(article.sku)] : ids,
    );
  }

  if (areCombinations) await dropStrayReferences(sheet, lines, breathe);
  for (const line of lines) {
    for (const alias of parentAliases(line)) namedParents.add(alias);
    await breathe();
  }
  // Parents first: a variation may come before its own.
  const others: Line[] = [];
  for (const line of lines) {
    if (!placeAsParent(line)) others.push(line);
    await breathe();
  }
  const unidentified: (Line | undefined)[] = [];
  for (const line of others) {
    await breathe();
    if (line.loneText !== undefined && !line.fault && (line.id ?? line.foreignId) !== undefined) {
      sheet.warn(line.row, '', warning(messages, 'title', line.loneText));
      continue;
    }
    const family = familyOf(line);
    family?.lines.push(line);
    if (family?.parent) parentRows.set(line.row, family.parent.row);
    unidentified.push(family ? undefined : line);
  }
  if (!unidentified.some(Boolean)) return families;

  const namesakes = new Namesakes(sheet, parentRows);
  for (const family of sheet.has('id') ? families : []) {
    namesakes.know(family);
    await breathe();
  }
  await namesakes.gather(unidentified, breathe);
  return [...families, ...namesakes.families];
}
