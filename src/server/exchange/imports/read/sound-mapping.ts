import { mappingFrom } from '#domain/exchange/import-columns.ts';
import { checkMapping, type ImportMapping } from '#domain/exchange/import-fields.ts';
import { importMessages as messages } from '#domain/messages/import.ts';
import { refusal } from '#server/platform/http/refusals.ts';
import type { CatalogueFile } from './open.ts';

/** Throws a refusal unless the file can be read with it. */
export function soundMapping(
  { columns }: CatalogueFile,
  chosen: readonly { index: number; field: string }[],
): ImportMapping {
  const indexes = new Set(columns.map(({ index }) => index));
  const stray = chosen.find(({ index }) => !indexes.has(index));
  const problem = stray ? messages.noSuchColumn(stray.index) : checkMapping(chosen);
  if (problem !== undefined)
    throw refusal(400, 'invalid', problem, { fields: { mapping: problem } });
  return mappingFrom(chosen);
}
