import { counted, firstFew, megabytes } from './counted.ts';

const NAMES_SHOWN = 5;
const LONGEST_NAME = 120;

function quotedPath(name: string): string {
  return `« ${name.length > LONGEST_NAME ? `…${name.slice(-LONGEST_NAME)}` : name} »`;
}

function some(names: readonly string[]): string {
  return firstFew(names, NAMES_SHOWN, quotedPath);
}

export const importPictureMessages = {
  about: (name: string, cause: string): string => `${quotedPath(name)} : ${cause}`,
  leftOut: (name: string, cause: string): string =>
    `L'image ${quotedPath(name)} n'est pas ajoutée. ${cause}`,

  sending: {
    protectedZip: 'Ce ZIP est protégé par un mot de passe. Refaites-le sans mot de passe.',
    brokenZip: 'Ce ZIP est incomplet ou abîmé. Refaites-le, puis renvoyez-le.',
    unknownCompression:
      'Ce ZIP utilise une compression que la boutique ne lit pas. Refaites-le avec la méthode « Deflate ».',
    emptyZip: 'Ce ZIP ne contient aucune image.',
    otherArchive: 'Seules les archives ZIP sont lues. Refaites celle-ci au format ZIP.',
    tooMany: (most: number): string =>
      `Un import reçoit au plus ${counted(most, 'fichier')}. Répartissez les images sur plusieurs imports.`,
    tooHeavy: (most: number): string =>
      `Un import reçoit au plus ${megabytes(most)} d'images, une fois décompressées. Répartissez-les sur plusieurs imports.`,
    pictureTooLarge: (most: number): string =>
      `Cette image dépasse ${megabytes(most)}. Réduisez-la, puis renvoyez-la.`,
    unreadable: 'Ce fichier est introuvable ou illisible.',
  },

  causes: {
    tooLarge: (most: number): string => `Elle dépasse ${megabytes(most)}. Réduisez-la.`,
    unreadable: 'Son fichier est illisible ou abîmé. Renvoyez-le.',
    notSent: 'Aucun fichier envoyé ne porte ce nom.',
    ambiguous: (paths: readonly string[]): string =>
      `Plusieurs fichiers portent ce nom : ${some(paths)}. Précisez le dossier.`,
    notInShop: "Elle vient d'une autre boutique. Envoyez son fichier avec le tableau.",
    full: (most: number): string => `Un produit a au plus ${most} images.`,
  },

  download: {
    notWeb: "Son adresse n'est pas une adresse http ou https valide.",
    credentials: 'Son adresse contient un identifiant ou un mot de passe.',
    notPublic: "Son adresse mène à un réseau privé ou réservé, que la boutique n'appelle jamais.",
    unknownHost: 'Son site est introuvable.',
    unreachable: 'La connexion à son site a échoué.',
    certificate:
      'Le certificat de sécurité de son site est expiré, non reconnu ou à un autre nom. Envoyez son fichier avec le tableau.',
    status: (status: number): string => `Son site répond par le code ${status}.`,
    redirects: 'Son adresse est redirigée trop de fois.',
    tooSlow: 'Son site met trop de temps à répondre.',
    outOfTime:
      'Le temps prévu pour les téléchargements est écoulé. Importez de nouveau le fichier pour continuer.',
  },

  colors: {
    repeated: (color: string, instead: string): string =>
      `La couleur ${color} sert déjà dans ce produit : elle devient ${instead}.`,
    added: (name: string): string =>
      `Ce produit se vend par couleur : l'image ${quotedPath(name)} lui en ajoute une. Vérifiez sa fiche.`,
  },

  notes: {
    noneSent: (count: number): string =>
      `Le fichier nomme ${counted(count, 'image')}, mais aucune n'a été envoyée. Joignez les images, ou un ZIP, à l'import.`,
    linked: (count: number): string =>
      `Le fichier donne ${counted(count, "adresse web d'image", "adresses web d'images")}. Rien n'est téléchargé sans votre demande.`,
    unmatched: (paths: readonly string[]): string =>
      `${counted(paths.length, 'fichier envoyé ne correspond', 'fichiers envoyés ne correspondent')} à aucun produit importé : ${some(paths)}. Donnez à chaque image la référence de son produit pour nom.`,
    shared: (paths: readonly string[]): string =>
      `${counted(paths.length, 'image est laissée', 'images sont laissées')} de côté, car plusieurs produits ont ce nom ou ce code : ${some(paths)}.`,
  },
} as const;
