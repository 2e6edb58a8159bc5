import { assign, fromPromise, setup } from 'xstate';
import { DEFAULT_SETTINGS, type ShopSettings } from '#domain/settings/settings.ts';
import { toFailure, type Failure } from '#domain/shared/failure.ts';
import type { Ports } from '#machines/ports.ts';
import { dataOf } from '#machines/shared/answers.ts';

interface SettingsContext {
  ports: Ports;
  startedAt: number;
  settings: ShopSettings;
  failure?: Failure;
}

type SettingsEvent =
  | { type: 'settings.changed'; settings: ShopSettings }
  | { type: 'retry.requested' }
  | { type: 'connection.restored' };

export const settingsMachine = setup({
  types: {
    input: {} as Ports,
    context: {} as SettingsContext,
    events: {} as SettingsEvent,
    tags: {} as 'splash',
  },
  actors: {
    loadSettings: fromPromise<ShopSettings, Ports>(({ input }) =>
      dataOf(input.api.GET('/api/settings')),
    ),
  },
  guards: {
    hasSplashTime: (_, settings: ShopSettings) => settings.splashSeconds > 0,
  },
  delays: {
    restOfSplashTime: ({ context: { ports, startedAt, settings } }) =>
      Math.max(0, startedAt + settings.splashSeconds * 1000 - ports.clock.now()),
  },
  actions: {
    keepSettings: assign((_, settings: ShopSettings) => ({ settings })),
    keepFailure: assign((_, { error }: { error: unknown }) => ({ failure: toFailure(error) })),
  },
}).createMachine({
  id: 'settings',
  description:
    "Le démarrage : la boutique s'ouvre quand ses réglages (taxe, livraison) sont connus.",
  context: ({ input }) => ({
    ports: input,
    startedAt: input.clock.now(),
    settings: DEFAULT_SETTINGS,
  }),
  initial: 'loading',
  on: {
    'settings.changed': {
      actions: { type: 'keepSettings', params: ({ event }) => event.settings },
    },
  },
  states: {
    loading: {
      description: "L'écran d'attente est affiché.",
      tags: 'splash',
      invoke: {
        id: 'loadSettings',
        src: 'loadSettings',
        input: ({ context }) => context.ports,
        onDone: [
          {
            description: "Le propriétaire a fixé une durée minimale à l'écran d'attente.",
            guard: { type: 'hasSplashTime', params: ({ event }) => event.output },
            target: 'holding',
            actions: { type: 'keepSettings', params: ({ event }) => event.output },
          },
          {
            target: 'ready',
            actions: { type: 'keepSettings', params: ({ event }) => event.output },
          },
        ],
        onError: {
          target: 'failed',
          actions: { type: 'keepFailure', params: ({ event }) => event },
        },
      },
    },
    holding: {
      description: "L'écran d'attente reste le temps fixé.",
      tags: 'splash',
      after: { restOfSplashTime: 'ready' },
    },
    failed: {
      description: "Sans ses réglages, la boutique n'affiche aucun prix : il pourrait être faux.",
      on: { 'retry.requested': 'loading', 'connection.restored': 'loading' },
    },
    ready: { description: 'La boutique est ouverte.' },
  },
});
