import { idAlias, parentAlias } from '../aliases.ts';
import type { ListedPicture } from '../listed.ts';
import type { Change } from '../plan.ts';
import { reviewEdits } from './cell-edits.ts';
import type { MergeDraft } from './merge-draft.ts';
import type { Merged } from './merge.ts';
import type { Entry } from './model.ts';

const LABELS = ['size', 'sku', 'barcode'];

/** Those whose home this is. The others only have a size here. */
const residentsOf = ({ entries, target }: MergeDraft): Entry[] =>
  entries.filter(({ home }) => home === target);

function rowsOf(draft: MergeDraft): number[] {
  const rows = new Set(draft.lines.map(({ article }) => article.row));
  for (const { listed } of residentsOf(draft)) {
    if (listed.rows.length === listed.articles.length) continue;
    const ofArticles = new Set(listed.articles.map(({ row }) => row));
    for (const row of listed.rows)
      if (!ofArticles.has(row) && !draft.context.report.isRefused(row)) rows.add(row);
  }
  return [...rows].sort((one, other) => one - other);
}

/** The SKU of a lone size that gives way goes on naming the product. */
function newAliasesOf(draft: MergeDraft): string[] {
  const { target, replaced, whole } = draft;
  const parents = [replaced?.sku, whole?.sku].flatMap((sku) => (sku ? parentAlias(sku) : []));
  const ownId = target.known && idAlias(target.known.id);
  const aliases = new Set([...residentsOf(draft).flatMap((entry) => entry.aliases), ...parents]);
  return [...aliases].filter((alias) => alias !== ownId && !target.aliases.includes(alias));
}

/** Marks and places tell which size is which, where names and codes that have changed could mislead. */
function successorsOf({ draft: { target, slots, replaced }, after }: Merged): Change['successors'] {
  const isRelabelled =
    target.isRelabelled ?? target.exported?.edits.some(({ name }) => LABELS.includes(name));
  if (!isRelabelled || replaced) return undefined;
  return after.sizes.flatMap(({ name }, at) => {
    const former = slots[at]?.size?.name;
    return former === undefined ? [] : { former, name };
  });
}

export function changeOf(merged: Merged): Change {
  const { draft, after, base } = merged;
  const { known, base: storedBase } = draft.target;
  const change: Change = { rows: rowsOf(draft), known, after, aliases: newAliasesOf(draft) };
  if (base !== undefined && base !== storedBase) change.base = { before: storedBase, after: base };
  if (!draft.target.exported && !draft.target.isRelabelled) return change;
  return { ...change, successors: successorsOf(merged), exportEdits: reviewEdits(merged) };
}

/** A refused row brings no picture, unless it is the row that describes the product. */
export function picturesOf({ draft }: Merged): ListedPicture[] {
  return residentsOf(draft).flatMap(({ listed }) =>
    listed.pictures.filter(
      ({ row }) => row === listed.rows[0] || !draft.context.report.isRefused(row),
    ),
  );
}
