export const stockMessages = {
  title: 'Stock',
  tabs: {
    label: 'Pages du stock',
    reorder: 'À commander',
    delivery: 'Réception',
    count: 'Inventaire',
  },
};
