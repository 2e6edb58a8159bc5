import { counted } from './counted.ts';

const changed = (cause: string): string =>
  `Le catalogue a changé depuis l’aperçu : ${cause}. Rien n’a été modifié.`;

export const importWritingMessages = {
  productDeleted: (name: string): string => changed(`le produit « ${name} » a été supprimé`),
  productAppeared: (name: string): string => changed(`le produit « ${name} » existe maintenant`),
  stockSet: (name: string): string =>
    changed(`un inventaire ou un autre import a modifié le stock de « ${name} »`),
  skuTaken: changed('une référence du fichier appartient maintenant à un autre produit'),
  categoryGone: (name: string): string =>
    `La catégorie « ${name} » vient d’être renommée ou supprimée. Rien n’a été modifié.`,
  interrupted: 'L’import est resté interrompu trop longtemps. Rien n’a été modifié.',
  undoExpired: (days: number): string =>
    `Un import ne peut être annulé que pendant ${counted(days, 'jour')}.`,

  undoNote: 'Import annulé',
  naming: (note: string, names: readonly string[], count: number): string =>
    `${note} Il s’agit de ${names.map((name) => `« ${name} »`).join(', ')}${count > names.length ? '…' : '.'}`,
  kept: (count: number): string =>
    `Rien n’est effacé pour ${counted(count, 'produit')} ayant eu depuis une modification, un autre import, une commande, un avis ou un mouvement de stock.`,
  editsKept: (count: number): string =>
    `Des valeurs plus récentes sont conservées pour ${counted(count, 'produit')} : elles ont été saisies ou importées depuis.`,
  gone: (count: number): string =>
    `Rien à rétablir pour ${counted(count, 'produit supprimé', 'produits supprimés')} depuis l’import.`,
  skusKept: (count: number): string =>
    `L’ancienne référence n’est pas rétablie pour ${counted(count, 'produit')} : un autre produit la porte maintenant.`,
  stockKept: (count: number): string =>
    `L’ancien stock n’est pas rétabli pour ${counted(count, 'produit')} : un inventaire, une saisie ou un autre import l’a fixé depuis.`,
  sizesKept: (count: number): string =>
    `Une taille ajoutée par l’import est conservée pour ${counted(count, 'produit')} : elle a été modifiée, commandée, réceptionnée ou comptée depuis.`,
  picturesLost: (count: number): string =>
    `Les anciennes photos ne sont pas toutes rétablies pour ${counted(count, 'produit')} : certaines ont été supprimées avec la démonstration.`,
  categoriesKept: (count: number): string =>
    `Les anciennes catégories ne sont pas toutes rétablies pour ${counted(count, 'produit')} : certaines n’existent plus.`,
};
