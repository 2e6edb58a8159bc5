export const commonMessages = {
  networkFailure: 'La boutique ne répond pas. Vérifiez votre connexion, puis réessayez.',
  outcomeUnknown:
    "La boutique ne répond pas, mais c'est peut-être enregistré. Vérifiez votre connexion, puis réessayez.",
  unexpectedFailure: "Une erreur inattendue s'est produite. Veuillez réessayer.",
  /** For a proxy's own answers, by their status. */
  proxyFailures: {
    413: 'Cet envoi est trop lourd pour le serveur placé devant la boutique. Réduisez-le, ou faites relever la limite de ce serveur.',
    502: 'La boutique est arrêtée ou redémarre. Veuillez réessayer dans un instant.',
    503: 'La boutique est arrêtée ou redémarre. Veuillez réessayer dans un instant.',
    504: "La boutique a mis trop de temps à répondre. Vérifiez si l'opération a abouti avant de réessayer.",
  },
  cashOnDelivery: 'Paiement à la livraison',
  storageUnavailable:
    "Votre navigateur ne peut rien enregistrer : gardez cette page ouverte jusqu'à la fin de votre commande.",
} as const;
