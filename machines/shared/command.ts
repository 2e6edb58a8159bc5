import { assign, fromPromise, setup } from 'xstate';
import { toFailure } from '#domain/shared/failure.ts';
import type { App } from '#machines/app.ts';

/** One change that a button asks for, such as creating or deleting a product. */
export interface Command<Result = unknown> {
  /** When present, it is asked first. */
  confirmation?: { title: string; text: string; action: string };
  run(app: App): Promise<Result>;
  /** Runs once the server has agreed. */
  conclude(result: Result, app: App): void;
}

interface CommandContext {
  app: App;
  command?: Command;
}

type CommandEvent =
  | { type: 'command.requested'; command: Command }
  | { type: 'command.confirmed' }
  | { type: 'command.cancelled' };

export const commandMachine = setup({
  types: {
    input: {} as { app: App },
    context: {} as CommandContext,
    events: {} as CommandEvent,
    tags: {} as 'busy',
  },
  actors: {
    run: fromPromise<unknown, CommandContext>(async ({ input }) => input.command?.run(input.app)),
  },
  guards: {
    needsConfirmation: (_, command: Command) => command.confirmation !== undefined,
  },
  actions: {
    keepCommand: assign((_, command: Command) => ({ command })),
    conclude: ({ context }, { output }: { output: unknown }) =>
      context.command?.conclude(output, context.app),
    reportFailure: ({ context }, { error }: { error: unknown }) => {
      context.app.notify({ tone: 'error', text: toFailure(error).messageIn(context.app.texts) });
    },
  },
}).createMachine({
  id: 'command',
  description: "Une action déclenchée par un bouton, confirmée d'abord si elle est sans retour.",
  context: ({ input }) => input,
  initial: 'idle',
  states: {
    idle: {
      description: "Aucune action n'est en cours.",
      on: {
        'command.requested': [
          {
            description: "L'action est sans retour.",
            guard: { type: 'needsConfirmation', params: ({ event }) => event.command },
            target: 'confirming',
            actions: { type: 'keepCommand', params: ({ event }) => event.command },
          },
          {
            target: 'running',
            actions: { type: 'keepCommand', params: ({ event }) => event.command },
          },
        ],
      },
    },
    confirming: {
      description: 'Une boîte de dialogue demande confirmation.',
      on: { 'command.confirmed': 'running', 'command.cancelled': 'idle' },
    },
    running: {
      description: 'Le serveur doit répondre ; un second clic est ignoré.',
      tags: 'busy',
      invoke: {
        id: 'run',
        src: 'run',
        input: ({ context }) => context,
        onDone: { target: 'idle', actions: { type: 'conclude', params: ({ event }) => event } },
        onError: {
          description: "Un avis donne la cause de l'échec.",
          target: 'idle',
          actions: { type: 'reportFailure', params: ({ event }) => event },
        },
      },
    },
  },
});
