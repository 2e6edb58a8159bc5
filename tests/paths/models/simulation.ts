import { positionOf, simulationMachine } from '#machines/inspector/simulation.ts';
import { orderLifecycleMachine } from '#machines/orders/lifecycle.ts';

export const simulationModel = {
  machine: simulationMachine,
  input: { machine: orderLifecycleMachine },
  moves: {
    'moves on': ({ context }) => {
      const [move] = context.simulator.movesFrom(positionOf(context));
      return move && { type: 'move.chosen', choice: move };
    },
    undoes: { type: 'move.undone' },
    restarts: { type: 'simulation.restarted' },
  },
  facts: ({ history }) => history.length,
  cases: ({ context }) => context.history.length,
};
