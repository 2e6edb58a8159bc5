import type { Slide } from '#api/schema.d.ts';
import { discountMessages as messages } from '#domain/messages/admin-discounts.ts';
import { adminMessages } from '#domain/messages/admin.ts';
import { slideMessages } from '#domain/messages/slides.ts';
import { checkSlide, slideContentOf, type SlideContent } from '#domain/slides.ts';
import { dataOf } from '#machines/shared/answers.ts';
import type { Command } from '#machines/shared/command.ts';
import type { FormDefinition } from '#machines/shared/form.ts';
import type { Query } from '#machines/shared/request.ts';

export const allSlides: Query<Slide[]> = {
  key: 'all-slides',
  load: (api, signal) =>
    dataOf(api.GET('/api/slides', { params: { query: { includeInactive: true } }, signal })),
};

/** Without a slide, it adds one. */
export function slideForm(
  slide: Slide | undefined,
  onSaved: () => void,
): FormDefinition<SlideContent, Slide> {
  return {
    initialValues: slideContentOf(slide ?? {}),
    check: (values) => checkSlide(slideContentOf(values)),
    submit: (body, { api }) =>
      dataOf(
        slide
          ? api.PUT('/api/slides/{id}', { params: { path: { id: slide._id } }, body })
          : api.POST('/api/slides', { body }),
      ),
    conclude: (_, { notify }) => {
      notify({ tone: 'success', text: messages.editor.saved });
      onSaved();
    },
  };
}

export function moveSlide(
  { _id: id }: Slide,
  position: number,
  onMoved: () => void,
): Command<Slide> {
  return {
    run: ({ api }) =>
      dataOf(api.PUT('/api/slides/{id}', { params: { path: { id } }, body: { position } })),
    conclude: (moved, { notify }) => {
      notify({ tone: 'success', text: messages.slides.moved(moved.position) });
      onMoved();
    },
  };
}

export function deleteSlide({ _id: id, title }: Slide, onDeleted: () => void): Command {
  return {
    confirmation: {
      title: messages.slides.removeTitle,
      text: messages.slides.removeText(title),
      action: adminMessages.remove,
    },
    run: ({ api }) => dataOf(api.DELETE('/api/slides/{id}', { params: { path: { id } } })),
    conclude: (_, { notify }) => {
      notify({ tone: 'success', text: slideMessages.deleted });
      onDeleted();
    },
  };
}
