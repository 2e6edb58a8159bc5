export const mergeMessages = {
  saveAgain:
    "Rien n'a été enregistré. Le formulaire a repris ces changements et gardé votre saisie : vérifiez, puis enregistrez à nouveau.",
  field: (label: string): string => `${label}\u00a0:`,
  fromTo: (before: string, after: string): string => `${before} → ${after}`,
  yours: (value: string): string => `Votre saisie, qui remplacera ce changement : ${value}`,
  replaced: 'le contenu a changé',
  picture: 'une image',
  added: 'ajoutée',
  modified: 'modifiée',
  removed: 'retirée',
  kept: 'conservée',
  yes: 'oui',
  no: 'non',
  blank: 'vide',
} as const;
