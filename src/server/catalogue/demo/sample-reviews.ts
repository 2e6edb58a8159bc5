import type { NewReview } from '../products/reviews.ts';
import type { Stars } from './demo-product.ts';

const AUTHOR = "Avis d'exemple";

// Any of these may land on any product, so none speaks of a taste, a size or an animal.
const COMMENTS: Record<Stars, readonly [string, ...string[]]> = {
  5: [
    'adopté dès le premier jour, je le reprendrai sans hésiter.',
    'très bonne qualité, et tout à fait conforme à la description.',
    'commande arrivée vite et bien emballée. Rien à redire.',
    "exactement ce que je cherchais, et les conseils de la fiche m'ont servi.",
    'un excellent rapport qualité-prix. Je le recommande.',
  ],
  4: [
    "bon produit, après quelques jours d'adaptation.",
    "fait bien son travail. J'aurais aimé un peu plus de choix.",
    'un bon achat, et le paiement à la livraison est pratique.',
  ],
  3: ['correct, mais un peu cher à mon goût.', "convenable, même si j'en attendais davantage."],
};

/** A review that cannot be taken for a customer's. Successive turns vary its wording. */
export function sampleReview(rating: Stars, turn: number, createdAt: number): NewReview {
  const comments = COMMENTS[rating];
  const comment = `Exemple d'avis : ${comments[turn % comments.length] ?? comments[0]}`;
  return { name: AUTHOR, rating, comment, createdAt };
}
