import { setup } from 'xstate';
import type { ColorMode, Services } from '#machines/ports.ts';

type AppearanceEvent = { type: 'mode.toggled' } | { type: 'storage.changed' };

function preferredMode({ storage, appearance }: Services): ColorMode {
  const chosen = storage.read('colorMode');
  return chosen === 'light' || chosen === 'dark' ? chosen : appearance.systemMode();
}

export const appearanceMachine = setup({
  types: {
    input: {} as Services,
    context: {} as { services: Services },
    events: {} as AppearanceEvent,
  },
  guards: { prefersDark: ({ context }) => preferredMode(context.services) === 'dark' },
  actions: {
    apply: ({ context }, mode: ColorMode) => {
      context.services.appearance.apply(mode);
    },
    remember: ({ context }, mode: ColorMode) => {
      context.services.storage.write('colorMode', mode);
    },
  },
}).createMachine({
  id: 'appearance',
  description: 'Le thème clair ou sombre.',
  context: ({ input }) => ({ services: input }),
  initial: 'choosing',
  on: { 'storage.changed': { description: 'Un autre onglet a choisi.', target: '.choosing' } },
  states: {
    choosing: {
      description: "Le dernier choix l'emporte ; à défaut, le réglage de l'appareil.",
      always: [{ guard: 'prefersDark', target: 'dark' }, { target: 'light' }],
    },
    light: {
      description: 'Le thème est clair.',
      entry: { type: 'apply', params: 'light' },
      on: { 'mode.toggled': { target: 'dark', actions: { type: 'remember', params: 'dark' } } },
    },
    dark: {
      description: 'Le thème est sombre.',
      entry: { type: 'apply', params: 'dark' },
      on: { 'mode.toggled': { target: 'light', actions: { type: 'remember', params: 'light' } } },
    },
  },
});
