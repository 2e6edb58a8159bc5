export const adminMenuMessages = {
  admin: 'Administrateur',
  staff: 'Équipe',
  dashboard: 'Tableau de bord',
  discounts: 'Promotions',
  settings: 'Réglages',
  users: 'Utilisateurs',
  products: 'Produits',
  desk: 'À confirmer',
  newOrder: 'Saisir une commande',
  newOrderTab: 'Saisir',
  money: 'Argent',
  orders: 'Commandes',
} as const;
