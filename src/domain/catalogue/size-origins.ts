// A save that leaves out a list of its sizes keeps what is stored, even for a size that it renames.
import { fold, isBlank } from '#domain/shared/text.ts';
import { parsePrice, type Typed } from '#domain/shared/typed-numbers.ts';
import { LONE_SIZE } from './product.ts';

/** The origin of a row that comes from no stored size. */
export const NEW_ROW = -1;

interface SizeLists {
  sizesPrices?: (Typed | null)[];
  sizesStock?: Typed[] | null;
  sizesSkus?: string[];
  sizesBarcodes?: string[];
}
type SentSizes = SizeLists & { sizesOrigins?: string[] };
type StoredSizes = SizeLists & { sizes: string[] };

type Sign = (row: number, old: number) => boolean;

/** For each of these names, the position of the stored size that it stands for. */
export function originsOf(
  names: readonly string[],
  input: SentSizes,
  stored: StoredSizes,
): number[] {
  const storedNames = stored.sizes.map(fold);
  const origins = names.map((name) => storedNames.indexOf(fold(name || LONE_SIZE)));
  const isComplete = (row: number): boolean =>
    names[row] !== '' && !isBlank(String(input.sizesPrices ? (input.sizesPrices[row] ?? '') : 0));
  const rows = [...names.keys()].filter(isComplete);

  const sameCode =
    (sent: string[] = [], kept: string[] = []): Sign =>
    (row, old) =>
      Boolean(kept[old]) && fold(sent[row] ?? '') === fold(kept[old] ?? '');
  const samePrice: Sign = (row, old) =>
    parsePrice(input.sizesPrices?.[row] ?? '') === parsePrice(stored.sizesPrices?.[old] ?? 0);
  const hasOtherSku: Sign = (row, old) =>
    Boolean(input.sizesSkus?.[row]) && Boolean(stored.sizesSkus?.[old]);
  const signs: Sign[] = [
    (row, old) => input.sizesOrigins?.[row] === stored.sizes[old],
    sameCode(input.sizesSkus, stored.sizesSkus),
    sameCode(input.sizesBarcodes, stored.sizesBarcodes),
  ];
  const guesses: Sign[] = [
    (row, old) => samePrice(row, old) && row === old,
    samePrice,
    (row, old) => !input.sizesStock && rows.length === stored.sizes.length && rows[old] === row,
  ];
  // Sizes that replace the lone one split it: they do not rename it.
  if (!input.sizesOrigins && stored.sizes.join() !== LONE_SIZE) {
    signs.push(
      ...guesses.map(
        (guess): Sign =>
          (row, old) =>
            guess(row, old) && !hasOtherSku(row, old),
      ),
    );
  }

  for (const proves of signs) {
    for (const row of rows.filter((one) => origins[one] === NEW_ROW)) {
      const olds = [...stored.sizes.keys()].filter(
        (old) => !origins.includes(old) && proves(row, old),
      );
      if (olds.length === 1) origins[row] = olds[0] ?? NEW_ROW;
    }
  }
  return origins;
}
