import { expect } from 'vitest';
import { SLIDE, slideEditorModel } from './models/slide-editor.ts';
import { expectState, testEveryPath } from './support/replay.ts';
import { forEach, leadsTo, stays } from './support/screen-results.ts';

const opensOn = (slide) =>
  leadsTo('open.editing', (world, { context }) => {
    expect(context.slide).toEqual(slide);
    world.isUploading = false;
  });

testEveryPath(slideEditorModel, {
  arrange: () => ({ isUploading: false }),
  acceptedIn: {
    ...forEach(['adds a slide', 'edits a slide'], ['closed']),
    ...forEach(['a picture starts to upload', 'the upload ends'], ['open']),
    ...forEach(['the slide is saved', 'closes it untouched', 'closes it edited'], ['open.editing']),
    ...forEach(['discards the changes', 'keeps editing'], ['open.asking']),
  },
  results: {
    'adds a slide': opensOn(undefined),
    'edits a slide': opensOn(SLIDE),
    'a picture starts to upload': stays((world) => void (world.isUploading = true)),
    'the upload ends': stays((world) => void (world.isUploading = false)),
    'the slide is saved': 'closed',
    'closes it untouched': ({ isUploading }, snapshot) =>
      expectState(snapshot, isUploading ? 'open.asking' : 'closed'),
    'closes it edited': 'open.asking',
    'discards the changes': 'closed',
    'keeps editing': 'open.editing',
  },
  always: ({ isUploading }, { context }) => expect(context.isUploading).toBe(isUploading),
});
