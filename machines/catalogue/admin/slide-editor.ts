import { assign, setup } from 'xstate';
import type { Slide } from '#api/schema.d.ts';

interface SlideEditorContext {
  /** Absent for a new slide. */
  slide?: Slide;
  isUploading: boolean;
}

export type SlideEditorEvent =
  | { type: 'editor.opened'; slide?: Slide }
  | { type: 'editor.dismissed'; isUnsaved: boolean }
  | { type: 'upload.changed'; isUploading: boolean }
  | { type: 'slide.saved' }
  | { type: 'discard.confirmed' }
  | { type: 'discard.cancelled' };

export const slideEditorMachine = setup({
  types: { context: {} as SlideEditorContext, events: {} as SlideEditorEvent },
  guards: {
    wouldLoseWork: ({ context }, isUnsaved: boolean) => isUnsaved || context.isUploading,
  },
  actions: {
    keepSlide: assign((_, { slide }: { slide?: Slide }) => ({ slide, isUploading: false })),
    keepUpload: assign((_, isUploading: boolean) => ({ isUploading })),
  },
}).createMachine({
  id: 'slideEditor',
  description: "La fenêtre où l'on ajoute ou modifie une diapositive.",
  context: { isUploading: false },
  initial: 'closed',
  states: {
    closed: {
      id: 'closed',
      description: 'Seule la liste est affichée.',
      on: {
        'editor.opened': {
          target: 'open',
          actions: { type: 'keepSlide', params: ({ event }) => event },
        },
      },
    },
    open: {
      description: 'Le formulaire et son aperçu sont affichés.',
      initial: 'editing',
      on: {
        'upload.changed': {
          actions: { type: 'keepUpload', params: ({ event }) => event.isUploading },
        },
      },
      states: {
        editing: {
          description: 'La saisie continue.',
          on: {
            'slide.saved': '#closed',
            'editor.dismissed': [
              {
                description: 'Une saisie ou une image serait perdue.',
                guard: { type: 'wouldLoseWork', params: ({ event }) => event.isUnsaved },
                target: 'asking',
              },
              { target: '#closed' },
            ],
          },
        },
        asking: {
          description: "Une boîte de dialogue demande s'il faut abandonner la saisie.",
          on: { 'discard.confirmed': '#closed', 'discard.cancelled': 'editing' },
        },
      },
    },
  },
});
