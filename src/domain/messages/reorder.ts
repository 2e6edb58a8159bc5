export const reorderMessages = {
  action: 'Commander à nouveau',
  actionOn: (number: number): string => `Commander à nouveau la commande n° ${number}`,
  added: (units: number): string =>
    units > 1
      ? `${units} articles ajoutés à votre panier, aux prix du jour.`
      : '1 article ajouté à votre panier, au prix du jour.',
  changedTitle: 'Du changement depuis cette commande',
  nothingTitle: "Aucun article n'a pu être ajouté",
  withdrawn: (name: string): string =>
    `« ${name} » n'est plus en vente, ou plus dans cette taille ou cette couleur.`,
  soldOut: (name: string): string => `« ${name} » est hors stock.`,
  allInCart: (name: string): string => `« ${name} » : tout le stock est déjà dans votre panier.`,
  cartFull: (name: string): string => `« ${name} » n'a pas été ajouté : votre panier est plein.`,
  reduced: (name: string, added: number, wanted: number): string =>
    `« ${name} » : le stock ne permet d'en ajouter que ${added} sur ${wanted}.`,
} as const;
