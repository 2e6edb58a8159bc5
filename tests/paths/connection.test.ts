import { connectionModel } from './models/connection.ts';
import { expectState, testEveryPath } from './support/replay.ts';

const setNetwork = (isOffline) => (world, event) => {
  world.isOffline = isOffline;
  world.send(event);
};

testEveryPath(connectionModel, {
  moves: { 'loses the network': setNetwork(true), 'finds the network again': setNetwork(false) },
  always: ({ isOffline }, snapshot) => expectState(snapshot, isOffline ? 'offline' : 'online'),
});
