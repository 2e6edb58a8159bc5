export const staffMessages = {
  role: 'Équipe',
  roleHint:
    'Confirme, corrige et expédie les commandes. Ne touche ni aux prix, ni aux réglages, ni aux comptes.',
  ownerOnly: {
    title: 'Page réservée au propriétaire',
    text: 'Votre compte traite les commandes. Les produits, les prix, les chiffres, les réglages et les comptes sont réservés aux administrateurs.',
    toDesk: 'Voir les commandes à confirmer',
  },
} as const;
