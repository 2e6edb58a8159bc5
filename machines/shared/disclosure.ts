import { setup } from 'xstate';

type DisclosureEvent = { type: 'toggled' } | { type: 'dismissed' } | { type: 'location.changed' };

export const disclosureMachine = setup({
  types: { events: {} as DisclosureEvent },
}).createMachine({
  id: 'disclosure',
  description: "Un menu ou un panneau qui s'ouvre et se ferme.",
  initial: 'closed',
  states: {
    closed: { description: 'Il est replié.', on: { toggled: 'open' } },
    open: {
      description: 'Il est déplié.',
      on: {
        toggled: 'closed',
        dismissed: 'closed',
        'location.changed': { description: 'Changer de page le referme.', target: 'closed' },
      },
    },
  },
});
