import { networkFailure } from '#domain/shared/failure.ts';
import { reorderMachine } from '#machines/cart/reorder.ts';
import { done, failed } from '../support/model.ts';

const outcome = (addedUnits, remarks) => done('prepareCart', { lines: [], addedUnits, remarks });

export const reorderModel = {
  machine: reorderMachine,
  input: { articles: [] },
  moves: {
    'presses the button': { type: 'reorder.requested' },
    'all is in stock': outcome(2, []),
    'one unit is left': outcome(1, ['reduced']),
    'the product is withdrawn': outcome(0, ['withdrawn']),
    'prices do not come': failed('prepareCart', networkFailure()),
    'closes the report': { type: 'report.dismissed' },
  },
};
