import { assign, fromPromise, setup } from 'xstate';
import type { CallInput, DeskCard } from '#api/schema.d.ts';
import { toFailure, type Failure } from '#domain/shared/failure.ts';
import type { Services } from '#machines/ports.ts';
import { dataOf, unlessLost } from '#machines/shared/answers.ts';
import type { Query } from '#machines/shared/request.ts';
import { hasTag } from '../statuses.ts';

interface CallMachineInput {
  app: Pick<Services, 'api' | 'notify'>;
  id: string;
  /** Told of the order as it now is: after this call, or after whatever came before it. */
  report: (card: DeskCard) => void;
}

interface CallContext extends CallMachineInput {
  /** Its `version` is the one that the clerk had in view when they began. */
  call: CallInput;
  typedTime: string;
  failure?: Failure;
}

type CallEvent =
  | { type: 'outcome.tapped'; outcome: CallInput['outcome']; version: number }
  | { type: 'time.typed'; text: string }
  | { type: 'time.chosen'; at: number | undefined }
  | { type: 'reason.chosen'; note: string }
  | { type: 'dialog.dismissed' };

/** `version` is the order's, so that each new step reads the card again. */
export function cardQuery(id: string, version: number): Query<DeskCard> {
  return {
    key: JSON.stringify(['card', id, version]),
    load: (api, signal) => dataOf(api.GET('/api/desk/{id}', { params: { path: { id } }, signal })),
  };
}

/** Whether this outcome is the one thing that has happened to the card since it was read. */
function showsOutcome({ version, order, calls }: DeskCard, call: CallInput): boolean {
  const latest = hasTag(order.status, 'awaitsCall')
    ? calls.at(-1)?.outcome
    : order.history.at(-1)?.type;
  return version - 1 === call.version && latest === call.outcome;
}

function logCall({ app: { api }, id, call }: CallContext): Promise<DeskCard> {
  const params = { path: { id } };
  const write = dataOf(api.POST('/api/desk/{id}/calls', { params, body: call }));
  return unlessLost(write, async () => {
    const card = await dataOf(api.GET('/api/desk/{id}', { params }));
    return showsOutcome(card, call) ? card : undefined;
  });
}

function newerCardIn(error: unknown): DeskCard | undefined {
  const { code, body } = toFailure(error);
  return code === 'order_changed' ? (body as { card: DeskCard }).card : undefined;
}

export const deskCallMachine = setup({
  types: {
    input: {} as CallMachineInput,
    context: {} as CallContext,
    events: {} as CallEvent,
    tags: {} as 'busy',
  },
  actors: {
    logCall: fromPromise<DeskCard, CallContext>(({ input }) => logCall(input)),
  },
  guards: {
    asksForTime: (_, { outcome }: CallInput) => outcome === 'callBack',
    asksForReason: (_, { outcome }: CallInput) => outcome === 'cancel',
    wasOutrun: (_, { error }: { error: unknown }) => newerCardIn(error) !== undefined,
    wasPostponing: ({ context }) => context.call.outcome === 'callBack',
    wasCancelling: ({ context }) => context.call.outcome === 'cancel',
  },
  actions: {
    begin: assign((_, { outcome, version }: CallInput) => ({
      call: { outcome, version },
      typedTime: '',
      failure: undefined,
    })),
    keepTypedTime: assign((_, typedTime: string) => ({ typedTime, failure: undefined })),
    keepTime: assign(({ context }, at: number | undefined) => ({
      call: {
        ...context.call,
        callBackAt: at === undefined ? undefined : new Date(at).toISOString(),
      },
    })),
    keepReason: assign(({ context }, note: string) => ({ call: { ...context.call, note } })),
    keepFailure: assign((_, { error }: { error: unknown }) => ({ failure: toFailure(error) })),
    forgetFailure: assign({ failure: undefined }),
    report: ({ context }, card: DeskCard) => {
      context.report(card);
    },
    announceFailure: ({ context }, { error }: { error: unknown }) => {
      const card = newerCardIn(error);
      context.app.notify({ tone: card ? 'warning' : 'error', text: toFailure(error).message });
      if (card) context.report(card);
    },
  },
}).createMachine({
  id: 'deskCall',
  description: "L'issue d'un appel au client : confirmée, annulée, pas de réponse, ou à rappeler.",
  context: ({ input }) => ({ ...input, call: { outcome: 'noAnswer' }, typedTime: '' }),
  initial: 'idle',
  states: {
    idle: {
      description: 'Les quatre issues sont proposées.',
      on: {
        'outcome.tapped': [
          {
            guard: { type: 'asksForTime', params: ({ event }) => event },
            target: 'postponing',
            actions: { type: 'begin', params: ({ event }) => event },
          },
          {
            guard: { type: 'asksForReason', params: ({ event }) => event },
            target: 'cancelling',
            actions: { type: 'begin', params: ({ event }) => event },
          },
          { target: 'sending', actions: { type: 'begin', params: ({ event }) => event } },
        ],
      },
    },
    postponing: {
      description: "Le moment du rappel est demandé, à l'heure de Tunis.",
      on: {
        'time.typed': { actions: { type: 'keepTypedTime', params: ({ event }) => event.text } },
        'time.chosen': {
          target: 'sending',
          actions: { type: 'keepTime', params: ({ event }) => event.at },
        },
        'dialog.dismissed': 'idle',
      },
    },
    cancelling: {
      description: "L'annulation est sans retour : choisir son motif la confirme.",
      on: {
        'reason.chosen': {
          target: 'sending',
          actions: { type: 'keepReason', params: ({ event }) => event.note },
        },
        'dialog.dismissed': 'idle',
      },
    },
    sending: {
      description: "Le serveur enregistre l'issue ; un second appui est ignoré.",
      tags: 'busy',
      entry: 'forgetFailure',
      invoke: {
        id: 'logCall',
        src: 'logCall',
        input: ({ context }) => context,
        onDone: {
          target: 'idle',
          actions: { type: 'report', params: ({ event }) => event.output },
        },
        onError: [
          {
            description: "Un avis dit qui est passé avant, et la fiche montre ce qu'il a fait.",
            guard: { type: 'wasOutrun', params: ({ event }) => event },
            target: 'idle',
            actions: { type: 'announceFailure', params: ({ event }) => event },
          },
          {
            guard: 'wasPostponing',
            target: 'postponing',
            actions: { type: 'keepFailure', params: ({ event }) => event },
          },
          {
            guard: 'wasCancelling',
            target: 'cancelling',
            actions: { type: 'keepFailure', params: ({ event }) => event },
          },
          { target: 'idle', actions: { type: 'announceFailure', params: ({ event }) => event } },
        ],
      },
    },
  },
});
