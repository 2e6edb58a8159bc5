function counted(count: number, noun: string): string {
  return `${count} ${noun}${count > 1 ? 's' : ''}`;
}

export const inspectorMessages = {
  title: 'Les parcours de la boutique',
  intro:
    "Chaque schéma est dessiné à partir de la machine à états qui fait tourner la boutique : ce qu'il montre est ce qui se passe.",
  allMachines: 'Tous les parcours',
  machine: 'Parcours',
  groups: {
    main: 'Parcours principaux',
    shop: 'Écrans de la boutique',
    admin: "Écrans d'administration",
    shared: 'Mécanismes communs',
    inspector: "L'inspecteur lui-même",
  },
  counts: (states: number, transitions: number) =>
    `${counted(states, 'état')} · ${counted(transitions, 'transition')}`,
  modesLabel: 'Vues du parcours',
  modes: {
    explore: 'Explorer',
    simulate: 'Simuler',
    live: 'En direct',
    paths: 'Chemins',
    orders: 'Commandes',
  },
  unknown: {
    machine: (name: string) =>
      `Aucun parcours ne s'appelle « ${name} ». Choisissez-en un dans la liste.`,
    state: (name: string) => `Ce parcours n'a pas d'état « ${name} ». Le voici en entier.`,
    mode: (name: string) => `La vue « ${name} » n'existe pas. Voici la vue Explorer.`,
    reservedMode: () =>
      "Les chiffres des commandes sont réservés aux administrateurs, sur le parcours « Vie d'une commande ».",
  },
  drawing: {
    label: (machine: string) => `Schéma : ${machine}`,
    help: 'Glissez ou utilisez les flèches pour vous déplacer ; molette, pincement, + et − pour zoomer.',
    loading: 'Dessin du schéma',
    failed: "Le schéma n'a pas pu être dessiné. Sa version en texte reste lisible plus bas.",
    zoomIn: 'Agrandir',
    zoomOut: 'Réduire',
    fit: 'Voir tout le schéma',
    anyTime: 'À tout moment',
    stays: "Sans changer d'état",
    restarts: "L'état recommence.",
    parallel: 'Ses zones avancent en même temps',
    work: (name: string) => `Travail : ${name}`,
  },
  details: {
    prompt: 'Choisissez un état sur le schéma pour voir comment on y arrive et comment on en sort.',
    close: "Fermer l'état",
    waysIn: 'On y arrive',
    waysOut: 'On en sort',
    inherited: (state: string) => `Comme partout dans «\u00a0${state}\u00a0»`,
    within: 'Sans en sortir',
    initial: (parent: string) => `C'est le point de départ de « ${parent} ».`,
    final: "C'est un état final.",
    from: 'Depuis',
    to: 'Vers',
    actions: 'Actions',
    entry: "Actions à l'entrée",
    exit: 'Actions à la sortie',
    copy: 'Copier le lien',
    copied: 'Le lien est copié.',
    copyRefused: "Le navigateur refuse la copie. Le lien se trouve dans la barre d'adresse.",
  },
  legend: {
    title: 'Lire le schéma',
    state: 'Un état : une situation, avec son nom dans le code en petit.',
    initial: 'Le point de départ.',
    final: "Un état final : le parcours s'y termine.",
    decision: "Une décision immédiate : les « si » sont essayés dans l'ordre.",
    group: "Un groupe d'états. Une flèche qui part de son bord vaut pour chacun d'eux.",
    region: 'Des zones qui avancent en même temps.',
    anyTime: 'Ses flèches valent depuis tous les états du groupe.',
    event: "Un événement : ce que fait quelqu'un, ou ce qui arrive.",
    done: "Le travail de l'état a réussi.",
    error: "Le travail de l'état a échoué.",
    after: "Un délai s'est écoulé.",
    always: 'Un passage automatique, dès que sa condition est vraie.',
  },
  outline: 'Tout le schéma en texte',
  exports: {
    label: 'Exporter',
    formats: { svg: 'SVG', png: 'PNG', mermaid: 'Mermaid', json: 'JSON' },
    action: (format: string) => `Exporter en ${format}`,
  },
} as const;
