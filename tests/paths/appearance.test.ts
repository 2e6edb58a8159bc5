import { expect } from 'vitest';
import { createServices } from '#tests/support/device.ts';
import { appearanceModels } from './models/appearance.ts';
import { expectState, testEveryPath } from './support/replay.ts';

const OPPOSITE = { light: 'dark', dark: 'light' };

for (const model of appearanceModels) {
  const { system, chosen } = model;
  const atFirst = { stored: chosen, mode: chosen in OPPOSITE ? chosen : system };

  testEveryPath(model, {
    arrange() {
      const services = createServices(undefined, { stored: chosen && { colorMode: chosen } });
      services.appearance.system = system;
      return { services, input: services, ...atFirst };
    },
    moves: {
      'toggles the theme'(world, event) {
        world.send(event);
        world.mode = OPPOSITE[world.mode];
        world.stored = world.mode;
      },
      'another tab restores the first choice'(world, event) {
        world.services.storage.changeFromOtherTab('colorMode', chosen);
        world.send(event);
        Object.assign(world, atFirst);
      },
    },
    acceptedIn: { 'toggles the theme': ['light', 'dark'] },
    always({ services, mode, stored }, { value }) {
      expectState({ value }, mode);
      expect(services.appearance.applied).toBe(mode);
      expect(services.storage.read('colorMode')).toBe(stored);
    },
  });
}
