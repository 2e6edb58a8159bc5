export const guestMessages = {
  keyTaken:
    'Cet envoi a déjà créé une commande. Retrouvez-la dans votre compte, ou contactez-nous, avant de commander à nouveau.',
  offer: {
    text: 'Vous commandez sans compte.',
    signIn: 'Déjà client ? Identifiez-vous',
    decline: 'Commander sans compte',
  },
  receipt: {
    title: 'Ce lien est votre reçu : gardez-le',
    mailed: "Il vous est aussi envoyé par e-mail, à l'adresse de la commande.",
    kept: 'Cet appareil le garde dans',
    copy: 'Copier le lien',
    share: 'Partager',
    shareText: (number: number, shop: string): string => `Ma commande n° ${number} chez ${shop}`,
  },
  list: {
    title: 'Suivre ma commande',
    intro: 'Les commandes passées sans compte depuis cet appareil.',
    order: (number: number): string => `Commande n° ${number}`,
    emptyTitle: 'Aucune commande sur cet appareil',
    emptyText:
      'Ouvrez le lien de suivi que vous avez gardé, ou contactez-nous avec votre numéro de téléphone. Une commande passée avec un compte est dans votre profil.',
    profile: 'Mon compte',
    contact: 'Nous contacter',
    forget: 'Effacer de cet appareil',
    forgetTitle: 'Effacer ces liens ?',
    forgetText:
      "Cet appareil oubliera ces liens et votre adresse de livraison. Vos commandes suivent leur cours : copiez d'abord les liens que vous voulez garder.",
    forgetAction: 'Effacer',
    forgotten: 'Les liens et votre adresse sont effacés de cet appareil.',
  },
} as const;
