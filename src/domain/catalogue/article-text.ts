import { colorMessages } from '#domain/messages/colors.ts';
import { deskMessages } from '#domain/messages/desk.ts';
import { colorName } from './color-names.ts';
import { LONE_SIZE, opaqueColor } from './product.ts';

interface Article {
  qty: number;
  name: string;
  size: string;
  color: string;
  hasColorChoice?: boolean;
}

/** « 2 × Collier (M, bleu) »: only what the customer had to choose is named. */
export function articleText({ qty, name, size, color, hasColorChoice }: Article): string {
  const choices = [
    ...(size === LONE_SIZE ? [] : [size]),
    ...(hasColorChoice ? [colorName(opaqueColor(color), colorMessages).toLowerCase()] : []),
  ];
  return deskMessages.card.article(qty, name, choices.join(', '));
}
