export const commonMessages = {
  networkFailure: 'La boutique ne répond pas. Vérifiez votre connexion, puis réessayez.',
  outcomeUnknown:
    "La boutique ne répond pas, mais c'est peut-être enregistré. Vérifiez votre connexion, puis réessayez.",
  unexpectedFailure: "Une erreur inattendue s'est produite. Veuillez réessayer.",
  cashOnDelivery: 'Paiement à la livraison',
  storageUnavailable:
    "Votre navigateur ne peut rien enregistrer : gardez cette page ouverte jusqu'à la fin de votre commande.",
} as const;
