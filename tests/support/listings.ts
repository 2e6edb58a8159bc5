import { expect } from 'vitest';
import { readListing } from '#server/exchange/imports/read/listing.ts';
import { openCatalogue } from '#server/exchange/imports/read/open.ts';

const NOW = Date.UTC(2026, 5, 15, 12);

/** What a file says on 15 June 2026. `fields` corrects the mapping, a field or a blank by column. */
export async function listingOf(content, fields?, answers?) {
  const file = await openCatalogue(
    Buffer.from(Array.isArray(content) ? content.join('\n') : content),
  );
  const corrected = fields?.flatMap((field, index) => (field ? { index, field } : []));
  const listing = await readListing(file, corrected ?? file.guessed, { now: NOW, answers });
  return { ...listing, articles: listing.products.flatMap(({ articles }) => articles) };
}

/** Remarks as `[row, column, part of the message]`. */
export const remarks = (...triples) =>
  triples.map(([row, column, part]) =>
    expect.objectContaining({ row, column, message: expect.stringContaining(part) }),
  );
