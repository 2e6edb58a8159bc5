import { isDeepStrictEqual } from 'node:util';
import type { Slide, SlideInput } from '#api/schema.d.ts';
import {
  checkSlide,
  MAX_SLIDES,
  slideContentOf,
  slideStatus,
  type SlideContent,
} from '#domain/catalogue/slides.ts';
import { slideMessages as messages } from '#domain/messages/slides.ts';
import { formatDay } from '#domain/shared/dates.ts';
import { pictureIdOf } from '#domain/shared/pictures.ts';
import { parseWhole, type Typed } from '#domain/shared/typed-numbers.ts';
import type { Db } from '#server/platform/db/tables.ts';
import { pageFrom } from '#server/platform/http/answers.ts';
import type { Handlers } from '#server/platform/http/handler.ts';
import { conflict, invalid, notFound, refuseIfInvalid } from '#server/platform/http/refusals.ts';
import { refuseIfOutdated } from '#server/platform/http/versions.ts';
import { readMasterWidth } from '#server/platform/pictures/store.ts';
import type { Shop } from '#server/platform/shop.ts';
import { appendSlide, moveSlide, readSlides, removeSlide, rewriteSlide } from './store.ts';

async function openSlide(db: Db, id: string, seen?: Typed): Promise<Slide> {
  const slide = (await readSlides(db)).find(({ _id }) => _id === id);
  if (!slide) throw notFound(messages.notFound);
  refuseIfOutdated(seen, slide.version, messages.outdated);
  return slide;
}

async function readContent(db: Db, input: SlideInput, stored?: Slide): Promise<SlideContent> {
  const content = slideContentOf(input, stored);
  refuseIfInvalid(checkSlide(content));
  const pictureId = pictureIdOf(content.image);
  if (pictureId !== undefined && (await readMasterWidth(db, pictureId)) === undefined) {
    throw invalid({ image: messages.imageInvalid });
  }
  return content;
}

async function placeAsAsked(trx: Db, id: string, input: SlideInput): Promise<Slide> {
  if (input.position !== undefined) {
    const position = parseWhole(input.position, 1, MAX_SLIDES);
    if (position === undefined) throw invalid({ position: messages.positionInvalid(MAX_SLIDES) });
    await moveSlide(trx, id, position);
  }
  return openSlide(trx, id);
}

export function slideHandlers({
  db,
  now,
}: Shop): Handlers<'listSlides' | 'createSlide' | 'updateSlide' | 'deleteSlide'> {
  const inTurn = <Result>(work: (trx: Db) => Promise<Result>): Promise<Result> =>
    db.transaction().execute(work);

  return {
    listSlides: async ({ query, caller }) => {
      const today = formatDay(now());
      const showsAll = caller?.isAdmin === true && query.includeInactive === true;
      const slides = (await readSlides(db)).filter(
        (slide) => showsAll || slideStatus(slide, today) === 'live',
      );
      return pageFrom(slides, query);
    },

    createSlide: ({ body }) =>
      inTurn(async (trx) => {
        const content = await readContent(trx, body);
        if ((await readSlides(trx)).length >= MAX_SLIDES) {
          throw conflict('too_many_slides', messages.tooMany(MAX_SLIDES));
        }
        return placeAsAsked(trx, await appendSlide(trx, content), body);
      }),

    updateSlide: ({ params: { id }, body }) =>
      inTurn(async (trx) => {
        const stored = await openSlide(trx, id, body.version);
        const content = await readContent(trx, body, stored);
        if (!isDeepStrictEqual(content, slideContentOf(stored))) {
          await rewriteSlide(trx, id, content);
        }
        return placeAsAsked(trx, id, body);
      }),

    deleteSlide: ({ params: { id }, query }) =>
      inTurn(async (trx) => {
        await openSlide(trx, id, query.version);
        await removeSlide(trx, id);
        return { message: messages.deleted };
      }),
  };
}
