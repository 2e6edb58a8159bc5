export const orderChannelMessages = {
  edit: 'Modifier la commande',
  customer: 'Client',
  names: { web: 'Site web', phone: 'Téléphone', facebook: 'Facebook', counter: 'Comptoir' },
} as const;
