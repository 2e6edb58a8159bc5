export const pictureFieldMessages = {
  choose: 'Choisir une image',
  replace: "Remplacer l'image",
  remove: "Retirer l'image",
  cancel: "Annuler l'envoi",
  drop: 'Vous pouvez aussi la déposer ici.',
} as const;
