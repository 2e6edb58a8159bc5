import { columnLetters } from '#domain/shared/column-letters.ts';

export const importMessages = {
  unnamedFile: 'Catalogue',
  unknown: "Cet import n'existe pas, ou a expiré. Envoyez le fichier à nouveau.",
  tooManyAtOnce: "D'autres imports sont en cours. Réessayez quand l'un d'eux sera terminé.",
  outOfMemory:
    "Ce fichier est trop long pour la mémoire du serveur, et rien n'a été importé. Coupez-le en plusieurs fichiers.",
  noSuchColumn: (index: number): string =>
    `Le fichier n'a rien dans la colonne ${columnLetters(index)}.`,
  discarded: 'Import abandonné.',
  notPreviewed: "Affichez l'aperçu avant d'appliquer l'import.",
  beingApplied: "Cet import est en train d'être appliqué.",
  alreadyApplied: 'Cet import a déjà été appliqué.',
  notApplied: "Cet import n'a pas été appliqué : il n'y a rien à annuler.",
  nothingToUndo: "Cet import n'a modifié aucun produit : il n'y a rien à annuler.",
  alreadyUndone: 'Cet import a déjà été annulé.',
  expired: (days: number): string =>
    `Cet import a plus de ${days} jours : seul son résumé est conservé.`,
  previewReplaced:
    "L'aperçu a été refait ailleurs, et rien n'a été importé. Vérifiez celui-ci, puis appliquez-le.",
  previewedAgain:
    "Le catalogue a changé depuis l'aperçu, et rien n'a été importé. Voici l'aperçu à jour : vérifiez-le, puis appliquez-le.",

  refusedSheet: 'Lignes refusées',
  causeHeader: 'Cause du refus',
  cause: (column: string, message: string): string =>
    column === '' ? message : `${column} : ${message}`,
  causes: (row: number, causes: readonly string[]): string => `Ligne ${row}. ${causes.join(' ')}`,
  neededRow: (row: number): string =>
    `Ligne ${row}. Rien à corriger : gardez-la, les déclinaisons de ce produit en ont besoin.`,
} as const;
