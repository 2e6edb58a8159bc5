export const callTheShopMessages = {
  title: 'Cette commande se passe par téléphone',
  tooMuch:
    'Avant une première livraison, nous ne pouvons pas réserver ces articles sans vous avoir parlé.',
  blocked: 'Cette commande ne peut pas être prise en ligne.',
  call: (phone: string): string =>
    phone === ''
      ? 'Appelez la boutique pour commander.'
      : `Appelez la boutique au ${phone} pour commander.`,
  refusal: (cause: string, call: string): string => `${cause} ${call}`,
  kept: 'Votre panier et votre adresse sont gardés.',
  callButton: 'Appeler la boutique',
  contactButton: 'Contacter la boutique',
} as const;
