import type { PicturePair } from '#domain/catalogue/product-draft.ts';
import { MAX_PICTURES } from '#domain/catalogue/product-limits.ts';
import { DEFAULT_COLOR, opaqueColor, type Pictured } from '#domain/catalogue/product.ts';
import { importPictureMessages as messages } from '#domain/messages/import-pictures.ts';
import { warning, type Warning } from '../warning.ts';
import type { Pending, Wish } from './wishes.ts';

export interface Gallery {
  pictured: Pictured;
  /** Those that have a place in it. Each stands there under its name. */
  pending: Pending[];
  warnings: (Warning & { row: number })[];
}

interface Slot extends PicturePair {
  /** The wish that chose its colour, or that added it. */
  wish?: Wish;
}

/** The nearest shade of blue that is free, which no eye tells from the first. */
function freeColor(color: string, taken: ReadonlySet<string>): string {
  const value = Number.parseInt(opaqueColor(color).slice(1), 16);
  let free = color;
  for (let step = 1; taken.has(opaqueColor(free)); step++)
    free = `#${(value ^ step).toString(16).padStart(6, '0')}`;
  return free;
}

class GalleryDraft {
  readonly pending: Pending[] = [];
  readonly warnings: Gallery['warnings'] = [];
  readonly slots: Slot[];
  readonly #sellsColors: boolean;

  constructor({ images, imagesColors }: Pictured, sellsColors: boolean) {
    this.slots = images.map((url, at) => ({ url, color: imagesColors[at] ?? DEFAULT_COLOR }));
    this.#sellsColors = sellsColors;
  }

  warn({ row }: Wish, said: Warning): void {
    this.warnings.push({ row, ...said });
  }

  #leaveOut(wish: Wish, { kind, message }: Warning): void {
    this.warn(wish, { kind, message: messages.leftOut(wish.name, message) });
  }

  grant(wish: Wish): void {
    const { found, color } = wish;
    if (found.kind === 'absent') {
      if (found.cause !== undefined) this.#leaveOut(wish, found.cause);
      // The colour is still for sale without its picture.
      if (this.#sellsColors) this.#addColor(wish, color);
    } else if (found.kind === 'pending') {
      if (this.#addPicture(wish, found.name, color, DEFAULT_COLOR)) this.pending.push(found);
    } else if (found.url === '') this.#addColor(wish, color);
    else this.#addPicture(wish, found.url, color, found.color ?? DEFAULT_COLOR);
  }

  #addColor(wish: Wish, color: string | undefined): void {
    if (color === undefined) return;
    if (!this.slots.some((slot) => opaqueColor(slot.color) === opaqueColor(color)))
      this.#append(wish, { url: '', color });
  }

  #addPicture(wish: Wish, url: string, color: string | undefined, dominant: string): boolean {
    const fits = (slot: Slot): boolean =>
      color === undefined ? !this.#sellsColors : opaqueColor(slot.color) === opaqueColor(color);
    const slot =
      this.slots.find((one) => one.url === url) ??
      this.slots.find((one) => one.url === '' && fits(one));
    if (!slot) return this.#append(wish, { url, color: color ?? dominant });
    slot.url = url;
    if (color !== undefined && color !== slot.color) Object.assign(slot, { color, wish });
    return true;
  }

  #append(wish: Wish, pair: PicturePair): boolean {
    const hasRoom = this.slots.length < MAX_PICTURES;
    if (hasRoom) this.slots.push({ ...pair, wish });
    else this.#leaveOut(wish, warning(messages.causes, 'full', MAX_PICTURES));
    return hasRoom;
  }

  /** A gallery's own colours may repeat, but new ones are told apart in case it becomes a choice. */
  separateColors(hasColors: boolean): void {
    const taken = new Set<string>();
    const keptFirst = this.slots.toSorted((a, b) => Number(!b.wish) - Number(!a.wish));
    for (const slot of keptFirst) {
      const { wish, color } = slot;
      if (hasColors || (wish && !wish.color)) slot.color = freeColor(color, taken);
      if (wish?.color && slot.color !== color)
        this.warn(wish, warning(messages.colors, 'repeated', color, slot.color));
      taken.add(opaqueColor(slot.color));
    }
  }
}

/**
 * A product's pictures, followed by those that it should gain. Photos of one article are no choice
 * of colours, so several make a gallery unless the product `sellsColors`.
 */
export function galleryOf(
  product: Pictured,
  wishes: readonly Wish[],
  { sellsColors, expectsColors }: { sellsColors: boolean; expectsColors: boolean },
): Gallery {
  const draft = new GalleryDraft(product, sellsColors);
  for (const wish of wishes) draft.grant(wish);
  const hasColors = sellsColors || (product.hasColors && draft.slots.length <= 1);
  draft.separateColors(hasColors);
  if (sellsColors && !expectsColors) {
    for (const { wish } of draft.slots.slice(product.images.length))
      if (wish && !wish.color) draft.warn(wish, warning(messages.colors, 'added', wish.name));
  }
  const slots = draft.slots.filter(({ url }) => hasColors || url !== '');
  return {
    pictured: {
      images: slots.map(({ url }) => url),
      imagesColors: slots.map(({ color }) => color),
      hasColors,
    },
    pending: draft.pending,
    warnings: draft.warnings,
  };
}
