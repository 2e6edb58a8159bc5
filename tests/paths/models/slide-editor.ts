import { slideEditorMachine } from '#machines/catalogue/admin/slide-editor.ts';

export const SLIDE = { _id: 'summer', title: "Soldes d'été" };

export const slideEditorModel = {
  machine: slideEditorMachine,
  facts: ({ isUploading }) => isUploading,
  cases: ({ value, context }) => [value, context.isUploading],
  moves: {
    'adds a slide': { type: 'editor.opened' },
    'edits a slide': { type: 'editor.opened', slide: SLIDE },
    'a picture starts to upload': { type: 'upload.changed', isUploading: true },
    'the upload ends': { type: 'upload.changed', isUploading: false },
    'the slide is saved': { type: 'slide.saved' },
    'closes it untouched': { type: 'editor.dismissed', isUnsaved: false },
    'closes it edited': { type: 'editor.dismissed', isUnsaved: true },
    'discards the changes': { type: 'discard.confirmed' },
    'keeps editing': { type: 'discard.cancelled' },
  },
};
