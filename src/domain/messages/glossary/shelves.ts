import type { Glossary } from './glossary.ts';

export const shelvesGlossary: Glossary = {
  shelves: {
    title: 'Réception et inventaire',
    states: {
      opening: 'Reprise de la liste',
      listing: 'Liste en cours',
      ready: 'Prêt à scanner',
      lookingUp: 'Recherche du code',
      rereading: 'Relecture du stock',
      stalled: 'Recherche en panne',
      sending: 'Envoi',
      unanswered: 'Sans réponse',
      elsewhere: 'Ouverte ailleurs',
    },
    events: {
      'code.typed': 'Tape dans le champ',
      'code.scanned': 'Scanne un code',
      'list.edited': 'Modifie la liste',
      'list.submitted': 'Enregistre',
      'report.closed': 'Ferme le compte rendu',
      'otherTab.changedList': 'Un autre onglet change la liste',
      retryPause: 'trois secondes',
    },
    guards: {
      wasSent: 'la liste est déjà partie',
      hasScans: 'un code attend',
      hasTyped: "une quantité vient d'être tapée",
      isSubmitted: "l'envoi attendait",
      clearsList: 'la liste est vidée',
      hasFaults: 'la liste est incomplète',
      isRefused: 'le serveur refuse la liste',
    },
    work: {
      findScanned: 'Chercher le code',
      rereadTyped: 'Relire le stock',
      record: 'Enregistrer la liste',
    },
  },
};
