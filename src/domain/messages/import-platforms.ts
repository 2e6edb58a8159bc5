export const platformMessages = {
  anyValue: (attribute: string) =>
    `Cette variation vaut pour toute valeur de « ${attribute} » : le client ne pourra pas en choisir une. Ajoutez au produit les tailles qui manquent.`,
  everySizeOff: 'Toutes les tailles de ce produit sont désactivées : il est importé inactif.',
  severalReferences: (id: string) =>
    `Les déclinaisons du produit ${id} lui donnent plusieurs références : seul son identifiant sert à le retrouver.`,
  locationsAdded: "Les stocks d'un article dans plusieurs emplacements sont additionnés.",
  locationColumns:
    "Le stock n'est pas importé : chaque emplacement a sa colonne. Choisissez celle à lire, ou exportez le stock avec tous ses états pour les additionner.",
  locationUnknown: (row: number) =>
    `Le stock de cet article ne peut pas être additionné sans celui de la ligne ${row}.`,
} as const;
