import { assign, setup } from 'xstate';
import type { Notice } from '#machines/ports.ts';

const MOST_AT_ONCE = 3;

export interface ShownNotice extends Notice {
  id: number;
}

interface NoticesContext {
  notices: ShownNotice[];
  lastId: number;
}

type NoticesEvent =
  | { type: 'notice.posted'; notice: Notice }
  | { type: 'notice.dismissed'; id: number }
  | { type: 'reading.started' }
  | { type: 'reading.ended' };

export const noticesMachine = setup({
  types: { context: {} as NoticesContext, events: {} as NoticesEvent },
  delays: { readingTime: 6000 },
  guards: { isEmpty: ({ context }) => context.notices.length === 0 },
  actions: {
    add: assign(({ context }, notice: Notice) => {
      const id = context.lastId + 1;
      const others = context.notices.filter(({ text }) => text !== notice.text);
      return { lastId: id, notices: [...others, { ...notice, id }].slice(-MOST_AT_ONCE) };
    }),
    remove: assign(({ context }, id: number) => ({
      notices: context.notices.filter((notice) => notice.id !== id),
    })),
    removeAll: assign({ notices: [] }),
  },
}).createMachine({
  id: 'notices',
  description: "Les courts avis qui s'affichent par-dessus la page, trois au plus.",
  context: { notices: [], lastId: 0 },
  initial: 'silent',
  on: {
    'notice.posted': {
      target: '.showing',
      actions: { type: 'add', params: ({ event }) => event.notice },
    },
  },
  states: {
    silent: { description: "Aucun avis n'est affiché." },
    showing: {
      description: "Des avis sont affichés, et annoncés aux lecteurs d'écran.",
      initial: 'timed',
      always: { description: 'Le dernier avis a été fermé.', guard: 'isEmpty', target: 'silent' },
      on: { 'notice.dismissed': { actions: { type: 'remove', params: ({ event }) => event.id } } },
      states: {
        timed: {
          description: "Ils s'effacent six secondes après le dernier.",
          after: { readingTime: { target: '#notices.silent', actions: 'removeAll' } },
          on: { 'reading.started': 'held' },
        },
        held: {
          description: 'Le pointeur ou le clavier est dessus : ils restent.',
          on: { 'reading.ended': 'timed' },
        },
      },
    },
  },
});
