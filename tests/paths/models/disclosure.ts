import { disclosureMachine } from '#machines/shared/disclosure.ts';
import { goesTo } from '../support/screen-moves.ts';

export const disclosureModel = {
  machine: disclosureMachine,
  moves: {
    'presses the button': { type: 'toggled' },
    'presses Escape': { type: 'dismissed' },
    'follows a link': goesTo('/shop'),
  },
};
