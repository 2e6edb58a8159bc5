export const leaveGuardMessages = {
  title: 'Quitter sans enregistrer ?',
  text: 'Vos modifications ne sont pas enregistrées. Si vous quittez cette page, elles seront perdues.',
  stay: 'Rester sur la page',
  leave: 'Quitter sans enregistrer',
} as const;
