const steps = (count: number): string => `${count} étape${count > 1 ? 's' : ''}`;

export const modeMessages = {
  start: 'Départ',
  simulate: {
    title: 'Simulation',
    intro: "Choisissez ce qui arrive, ici ou sur le schéma. Rien n'est envoyé à la boutique.",
    position: 'État actuel',
    undo: 'Annuler',
    restart: 'Recommencer',
    groups: {
      decision: 'La suite dépend de la situation',
      work: 'Comment finit le travail en cours ?',
      delay: 'Le temps passe',
      event: 'Un événement arrive',
      condition: 'La situation change',
    },
    finished: 'Plus rien ne peut arriver : cet état est final.',
    history: 'Historique',
  },
  paths: {
    title: 'Chemins',
    intro: (count: number) =>
      count > 1
        ? `Les tests rejouent ces ${count} chemins, tirés du schéma lui-même.`
        : 'Les tests rejouent ce chemin, tiré du schéma lui-même.',
    none: "Aucun chemin n'est généré pour ce schéma.",
    label: 'Chemin à suivre',
    placeholder: 'Choisissez un chemin',
    name: (number: number, ending: string, count: number) =>
      `${number}. ${ending} (${steps(count)})`,
    progress: (step: number, count: number, label: string) =>
      `Étape ${step} sur ${count} : ${label}`,
    refused: (event: string) => `${event} : sans effet`,
    previous: 'Précédente',
    next: 'Suivante',
    keys: 'Au clavier : flèches gauche et droite, Début et Fin.',
    steps: 'Étapes du chemin',
  },
  live: {
    title: 'En direct',
    privacy: "Mots de passe, saisies et données personnelles restent dans l'onglet de la boutique.",
    waiting: 'En attente de la boutique. Ouvrez-la dans un autre onglet de ce navigateur.',
    watching: (tabs: number) => (tabs > 1 ? `${tabs} onglets suivis.` : 'Un onglet suivi.'),
    stopped: 'Le suivi est arrêté : la boutique ne transmet plus rien.',
    unavailable: 'Ce navigateur ne laisse pas ses onglets se parler. Essayez-en un plus récent.',
    openShop: 'Ouvrir la boutique',
    stop: 'Arrêter le suivi',
    resume: 'Reprendre le suivi',
    actors: (count: number) => `Machines en marche (${count})`,
    inTab: (machine: string, tab: number) => `${machine}, onglet ${tab}`,
    notRunning: "Cette machine ne tourne pas en ce moment : ouvrez l'écran qui s'en sert.",
    position: 'État actuel',
    pastPosition: (time: string) => `État à ${time}`,
    backToLive: 'Revenir au direct',
    context: 'Données',
    noContext: 'Aucune donnée à montrer.',
    hidden: (names: string[]) => `Masqué : ${names.join(', ')}.`,
    timeline: 'Derniers événements',
    noStep: "Rien n'est encore arrivé à cette machine.",
  },
} as const;
