import { disclosureModel } from './models/disclosure.ts';
import { expectState, testEveryPath } from './support/replay.ts';

testEveryPath(disclosureModel, {
  arrange: () => ({ isOpen: false }),
  acceptedIn: {
    'presses the button': ['closed', 'open'],
    'presses Escape': ['open'],
    'follows a link': ['open'],
  },
  results: {
    'presses the button': (world) => void (world.isOpen = !world.isOpen),
    'presses Escape': (world) => void (world.isOpen = false),
    'follows a link': (world) => void (world.isOpen = false),
  },
  always: ({ isOpen }, snapshot) => expectState(snapshot, isOpen ? 'open' : 'closed'),
});
