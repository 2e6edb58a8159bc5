/** What search engines and shared links say of each page. */
export const previewMessages = {
  locale: 'fr_FR',
  home: 'Croquettes, soins et accessoires pour chiens, chats, poissons et oiseaux. Livraison en Tunisie, paiement à la livraison.',
  offer: (subject: string, shop: string): string =>
    `${subject} chez ${shop}. Livraison partout en Tunisie, paiement à la livraison.`,
  contact: (shop: string): string =>
    `Un conseil, une commande, un produit introuvable ? Contactez ${shop}.`,
  about: (shop: string): string =>
    `Faites connaissance avec ${shop}, un magasin tenu par des gens qui aiment les animaux.`,
  delivery: (shop: string): string =>
    `Frais et délais de livraison de ${shop}, partout en Tunisie. Vous payez à la réception.`,
  terms: (shop: string): string =>
    `Commande, paiement, livraison et retours : les conditions de vente de ${shop}.`,
  privacy: (shop: string): string =>
    `Les données que ${shop} conserve, leur usage, et comment les obtenir ou les effacer.`,
} as const;
