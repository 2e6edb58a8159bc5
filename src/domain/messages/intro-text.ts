/** Apart from the other default texts, which the home page need not download. */
export const defaultIntroText =
  "Nous sommes d'abord un magasin de quartier, tenu par des gens qui aiment les animaux. Vous trouverez ici ce qui garnit nos étagères : une alimentation de qualité, des produits de soin et des accessoires faits pour durer, à des prix qui restent doux.";
