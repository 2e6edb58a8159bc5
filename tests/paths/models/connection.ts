import { connectionMachine } from '#machines/shell/connection.ts';

export const connectionModel = {
  machine: connectionMachine,
  moves: {
    'loses the network': { type: 'connection.lost' },
    'finds the network again': { type: 'connection.restored' },
  },
};
