import type { CleanProduct } from '#domain/catalogue/product-input.ts';
import { pictureIdOf } from '#domain/shared/pictures.ts';
import type { Db } from '#server/platform/db/tables.ts';
import type { JournalEntry } from './journal.ts';

/** The pictures that an import replaced, and that have since gone with the demo catalogue. */
export async function findLostPictures(
  db: Db,
  entries: readonly JournalEntry[],
): Promise<Set<string>> {
  const replaced = entries.flatMap(
    ({ before, after }) => before?.images.filter((url) => !after.images.includes(url)) ?? [],
  );
  const lost = new Set(replaced.flatMap((url) => pictureIdOf(url) ?? []));
  if (lost.size === 0) return lost;
  const stored = db.selectFrom('pictures').select('id');
  for (const { id } of await stored.where('id', 'in', [...lost]).execute()) lost.delete(id);
  return lost;
}

/** A colour that shoppers choose stays, without its picture. */
export function withoutPictures(product: CleanProduct, ids: ReadonlySet<string>): CleanProduct {
  const isLost = (url = ''): boolean => ids.has(pictureIdOf(url) ?? '');
  const { images, imagesColors, hasColors } = product;
  if (ids.size === 0 || !images.some(isLost)) return product;
  if (hasColors) return { ...product, images: images.map((url) => (isLost(url) ? '' : url)) };
  return {
    ...product,
    images: images.filter((url) => !isLost(url)),
    imagesColors: imagesColors.filter((_, at) => !isLost(images[at])),
  };
}
