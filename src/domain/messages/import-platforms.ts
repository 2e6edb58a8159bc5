export const platformMessages = {
  anyValue: (attribute: string) =>
    `Cette variation vaut pour toute valeur de « ${attribute} » : le client ne pourra pas en choisir une. Ajoutez au produit les tailles qui manquent.`,
  everySizeOff: 'Toutes les tailles de ce produit sont désactivées : il est importé inactif.',
  severalReferences: (id: string) =>
    `Les déclinaisons du produit ${id} lui donnent plusieurs références : seul son identifiant sert à le retrouver.`,
  locationsAdded: "Les stocks d'un article dans plusieurs emplacements sont additionnés.",
  statusIsStock: (header: string) =>
    `Dans cette liste de PrestaShop, « ${header} » signale les produits épuisés. Elle ne dit pas lesquels sont désactivés.`,
  locationUnknown: (row: number) =>
    `Le stock de cet article ne peut pas être additionné sans celui de la ligne ${row}.`,
} as const;
