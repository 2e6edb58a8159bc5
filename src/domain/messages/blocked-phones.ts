import { counted } from './counted.ts';

export const blockedPhoneMessages = {
  title: 'Numéros bloqués',
  intro:
    'Ces numéros ne peuvent plus commander sur le site, qui les invite à vous appeler. Vous pouvez toujours saisir leur commande.',
  search: 'Chercher un numéro',
  count: (total: number): string => counted(total, 'numéro'),
  emptyTitle: 'Aucun numéro bloqué',
  emptyText: "Bloquez un numéro ici, ou depuis la fiche de l'une de ses commandes.",
  phone: 'Numéro',
  since: 'Bloqué le',
  by: 'Par',
  newPhone: 'Numéro à bloquer',
  phoneInvalid: 'Saisissez un numéro valide, avec son indicatif (+33…) hors de Tunisie.',
  badge: 'Numéro bloqué',
  warning:
    'Ce numéro ne peut plus commander sur le site. Vous pouvez tout de même enregistrer sa commande.',
  block: 'Bloquer',
  blockNamed: (phone: string): string => `Bloquer le ${phone}`,
  blockTitle: (phone: string): string => `Bloquer le ${phone} ?`,
  blockText:
    'Ce numéro ne pourra plus commander sur le site. Ses commandes en cours ne sont pas annulées.',
  blocked: 'Numéro bloqué.',
  seeOrders: 'Voir ses commandes',
  unblock: 'Débloquer',
  unblockNamed: (phone: string): string => `Débloquer le ${phone}`,
  unblockTitle: (phone: string): string => `Débloquer le ${phone} ?`,
  unblockText: 'Ce numéro pourra de nouveau commander sur le site.',
  unblocked: 'Numéro débloqué.',
  unknown: "Ce numéro n'est pas bloqué.",
} as const;
