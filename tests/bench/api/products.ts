import { draftOf, type ProductInput } from '#domain/catalogue/product-draft.ts';
import { readProduct, type CleanProduct } from '#domain/catalogue/product-input.ts';
import { DEFAULT_SETTINGS } from '#domain/settings/settings.ts';
import { DEMO_PRODUCTS } from '#server/catalogue/demo/catalogue.ts';
import { DEMO_COLORS, type DemoProduct } from '#server/catalogue/demo/demo-product.ts';
import type { Random } from './random.ts';

const SYLLABLES = 'ba ri zo ka mi lu ta ne so vi dra fel gor pan tis mar'.split(' ');
const RANGES = 'Classique Nature Premium Vitalité Douceur Sélection Équilibre Confort'.split(' ');
const SENTENCES = DEMO_PRODUCTS.flatMap(({ description }) => description.split(/(?<=\.) /));

/** Enough for every order that a run can place. */
export const DEEP_STOCK = 5000;

/** One of 4,096 made-up brands. */
export function brandOf(random: Random): string {
  const word = [0, 1, 2].map(() => random.pick(SYLLABLES)).join('');
  return word.charAt(0).toUpperCase() + word.slice(1);
}

function offerOf(model: DemoProduct, random: Random, number: number): ProductInput {
  const factor = 0.5 + random.next() * 1.5;
  const vary = (dinars: number): number => Math.round(dinars * factor * 10) / 10;
  const stock = (): number => (random.chance(0.3) ? DEEP_STOCK : random.between(0, 60));
  if ('price' in model) return { price: vary(model.price), countInStock: stock() };
  const rows = 'sizes' in model ? model.sizes : model.stockedSizes;
  return {
    sizes: rows.map(([label]) => label),
    sizesPrices: rows.map(([, price]) => vary(price)),
    sizesSkus: rows.map((_row, position) => `REF-${number}-${position}`),
    ...('sizes' in model ? { countInStock: stock() } : { sizesStock: rows.map(stock) }),
  };
}

/** A variation on a demo product, which has passed the checks of the owner's own. */
export function variedProduct(random: Random, number: number, pictures: string[]): CleanProduct {
  const model = random.pick(DEMO_PRODUCTS);
  const colors = model.colors?.map((name) => DEMO_COLORS[name]);
  const firstPicture = random.between(0, pictures.length - 5);
  const input: ProductInput = {
    name: `${model.name} ${brandOf(random)} ${random.pick(RANGES)}`,
    description: `${model.description} ${random.pick(SENTENCES)}`,
    category: [...model.category],
    promotion: random.chance(0.15) ? random.between(1, 10) * 5 : 0,
    active: random.chance(0.97),
    images: pictures.slice(firstPicture, firstPicture + (colors?.length ?? 1)),
    imagesColors: colors,
    hasColors: colors !== undefined,
    ...offerOf(model, random, number),
  };
  const reading = readProduct(draftOf(input), DEFAULT_SETTINGS.categories);
  if ('errors' in reading) throw new Error(JSON.stringify(reading.errors));
  return reading.product;
}
