import type { DemoProduct } from './demo-product.ts';
import { ACCESSORIES } from './products/accessories.ts';
import { DRY_FOOD } from './products/dry-food.ts';
import { FISH_AND_BIRDS } from './products/fish-and-birds.ts';
import { GROOMING } from './products/grooming.ts';
import { SUPPLEMENTS } from './products/supplements.ts';
import { WET_FOOD } from './products/wet-food.ts';

const FAMILIES = [DRY_FOOD, ACCESSORIES, WET_FOOD, FISH_AND_BIRDS, GROOMING, SUPPLEMENTS];

/** Newest first. Each family is spread over the whole list, so that no page shows only bags. */
export const DEMO_PRODUCTS: readonly DemoProduct[] = FAMILIES.flatMap((family) =>
  alternateHalves(family).map((product, index) => ({ product, place: index / family.length })),
)
  .sort((a, b) => a.place - b.place)
  .map(({ product }) => product);

/** A family lists one animal's products, then the other's: this takes from each in turn. */
function alternateHalves(family: readonly DemoProduct[]): DemoProduct[] {
  const half = Math.ceil(family.length / 2);
  return family
    .slice(0, half)
    .flatMap((product, index) => [product, ...family.slice(half + index, half + index + 1)]);
}
