import type { Glossary } from './glossary.ts';

export const moneyGlossary: Glossary = {
  courierPayment: {
    title: "Enregistrer le versement d'un transporteur",
    states: {
      loading: 'Chargement',
      unavailable: 'Colis indisponibles',
      ticking: 'Pointage',
      confirmingGap: 'Écart à confirmer',
      recording: 'Enregistrement',
      recorded: 'Versement enregistré',
    },
    events: {
      'parcels.ticked': 'Coche ou décoche des colis',
      'fee.changed': "Change les frais d'un colis",
      'field.changed': 'Modifie un champ',
      'payment.submitted': 'Enregistre le versement',
      'gap.accepted': "Confirme l'écart",
      'gap.declined': 'Reprend son pointage',
    },
    guards: {
      isIncomplete: 'la saisie est incomplète',
      hasGap: 'le compte ne tombe pas juste',
      isOutdated: 'un colis coché a changé',
    },
    work: { load: 'Lire les colis', record: 'Inscrire le versement' },
  },
};
