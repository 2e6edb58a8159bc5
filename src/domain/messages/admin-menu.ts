export const adminMenuMessages = {
  admin: 'Administrateur',
  dashboard: 'Tableau de bord',
  discounts: 'Promotions',
  settings: 'Réglages',
  users: 'Utilisateurs',
  products: 'Produits',
  orders: 'Commandes',
} as const;
