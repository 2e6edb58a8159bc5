import type { Glossary } from './glossary.ts';

export const sharedGlossary: Glossary = {
  appearance: {
    title: 'Thème clair ou sombre',
    states: { choosing: 'Choix du thème', light: 'Clair', dark: 'Sombre' },
    events: {
      'storage.changed': 'Un autre onglet change de thème',
      'mode.toggled': 'Change de thème',
    },
    guards: { prefersDark: 'le sombre est préféré' },
  },
  connection: {
    title: 'Accès au réseau',
    states: { online: 'En ligne', offline: 'Hors ligne' },
    events: { 'connection.lost': 'Le réseau est perdu' },
  },
  notices: {
    title: "Avis à l'écran",
    states: { silent: 'Aucun avis', showing: 'Avis affichés', timed: 'Minutés', held: 'Retenus' },
    events: {
      'notice.posted': 'Un avis arrive',
      'notice.dismissed': 'Ferme un avis',
      'reading.started': 'Pointe un avis',
      readingTime: '6 secondes',
      'reading.ended': 'Quitte les avis',
    },
    guards: { isEmpty: 'il ne reste aucun avis' },
  },
  settings: {
    title: 'Démarrage de la boutique',
    states: {
      loading: 'Chargement',
      holding: "Écran d'attente",
      failed: 'Échec',
      ready: 'Boutique ouverte',
    },
    events: {
      'settings.changed': 'Les réglages changent',
      restOfSplashTime: 'le temps fixé par le propriétaire',
    },
    guards: { hasSplashTime: 'une durée minimale est fixée' },
    work: { loadSettings: 'Lire les réglages' },
  },
  command: {
    title: 'Action par un bouton',
    states: { idle: 'En attente', confirming: 'Confirmation', running: 'Action en cours' },
    events: {
      'command.requested': 'Appuie sur le bouton',
      'command.confirmed': 'Confirme',
      'command.cancelled': 'Annule',
    },
    guards: { needsConfirmation: "l'action est sans retour" },
    work: { run: "Exécuter l'action" },
  },
  disclosure: {
    title: 'Menu ou panneau',
    states: { closed: 'Fermé', open: 'Ouvert' },
    events: { toggled: 'Appuie sur son bouton', dismissed: 'Le ferme' },
  },
  form: {
    title: 'Formulaire simple',
    states: {
      open: 'Saisie',
      untouched: 'Intact',
      edited: 'Modifié',
      invalid: 'Champ refusé',
      failed: 'Envoi en échec',
      outdated: 'Modifié entre-temps',
      saved: 'Enregistré',
      submitting: 'Envoi',
      rereading: 'Relecture',
    },
    events: { 'field.changed': 'Modifie un champ', 'form.submitted': 'Envoie le formulaire' },
    guards: {
      isValid: 'tous les champs sont acceptables',
      isOutdated: 'la fiche a changé entre-temps',
      hasNews: "quelqu'un a changé un champ",
    },
    work: { submit: 'Envoyer au serveur', rebase: 'Relire la fiche' },
  },
  leaveGuard: {
    title: 'Quitter un formulaire',
    states: {
      free: 'Départ libre',
      guarding: 'Saisie protégée',
      editing: 'Saisie',
      asking: 'Confirmation',
    },
    events: {
      'form.edited': 'Modifie le formulaire',
      'form.closed': 'Le formulaire disparaît',
      'form.saved': 'La saisie est enregistrée',
      'departure.attempted': 'Tente de quitter la page',
      'departure.cancelled': 'Reste',
      'departure.confirmed': 'Quitte quand même',
    },
    work: { holdNavigation: 'Retenir la navigation' },
  },
  pictureUpload: {
    title: "Envoi d'une image",
    states: { idle: 'En attente', sending: 'Envoi', refused: 'Fichier refusé' },
    events: { 'file.chosen': 'Choisit un fichier', 'upload.dismissed': 'Annule' },
    guards: { isTooLarge: 'le fichier dépasse 20 Mo' },
    work: { uploadPicture: "Envoyer l'image" },
  },
  request: {
    title: 'Lecture de données',
    states: {
      starting: 'Démarrage',
      loading: 'Chargement',
      ready: 'Données affichées',
      failed: 'Échec',
    },
    events: {
      'query.changed': "Demande d'autres données",
      'reload.requested': 'Demande une relecture',
    },
    guards: { isFresh: "la réponse vient d'arriver" },
    work: { load: 'Lire sur le serveur' },
  },
};
