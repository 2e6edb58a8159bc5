export const sessionMessages = {
  expired: 'Votre session a expiré. Identifiez-vous à nouveau : votre panier est conservé.',
  signedOut: 'Vous êtes déconnecté. À bientôt !',
  orderPlaced: (number: number) => `Merci ! Votre commande n° ${number} est enregistrée.`,
  sameAsFinished: (number: number) =>
    `Votre commande n° ${number}, identique, a déjà été traitée. Pour en passer une nouvelle, confirmez à nouveau.`,
  backToCheckout: 'Reprendre la commande',
} as const;
