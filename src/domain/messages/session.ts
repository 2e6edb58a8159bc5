export const sessionMessages = {
  expired: 'Votre session a expiré. Identifiez-vous à nouveau : votre panier est conservé.',
  sendAgain:
    "Votre session avait expiré, et cet envoi n'a pas été enregistré. Vous pouvez le refaire.",
  signedOut: 'Vous êtes déconnecté. À bientôt !',
  orderPlaced: (number: number) => `Merci ! Votre commande n° ${number} est enregistrée.`,
  sameAsFinished: (number: number) =>
    `Votre commande n° ${number}, identique, a déjà été traitée. Pour en passer une nouvelle, confirmez à nouveau.`,
  placedEarlier: (number: number) =>
    `Un premier envoi a déjà créé la commande n° ${number}. Consultez-la avant de commander à nouveau.`,
  accountNeeded: 'Il faut maintenant un compte pour commander. Votre saisie est conservée.',
  seeOrder: 'Voir ma commande',
  pageIncomplete:
    "Une partie de la page manque : la connexion est coupée, ou la boutique vient d'être mise à jour. Réessayez, ou rechargez la page.",
  backToCheckout: 'Reprendre la commande',
} as const;
