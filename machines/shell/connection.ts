import { setup } from 'xstate';

type ConnectionEvent = { type: 'connection.lost' } | { type: 'connection.restored' };

export const connectionMachine = setup({
  types: { events: {} as ConnectionEvent },
}).createMachine({
  id: 'connection',
  description: "L'accès de l'appareil au réseau.",
  initial: 'online',
  states: {
    online: { description: "L'appareil est connecté.", on: { 'connection.lost': 'offline' } },
    offline: {
      description: 'Un bandeau le dit. Au retour du réseau, les écrans en échec réessaient seuls.',
      on: { 'connection.restored': 'online' },
    },
  },
});
