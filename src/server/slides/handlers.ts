import type { Handlers } from '../http/handler.ts';
import { notFound } from '../http/refusals.ts';
import type { Shop } from '../shop.ts';

export function slideHandlers(
  _shop: Shop,
): Handlers<'listSlides' | 'createSlide' | 'updateSlide' | 'deleteSlide'> {
  return {
    listSlides: () => Promise.reject(notFound()),
    createSlide: () => Promise.reject(notFound()),
    updateSlide: () => Promise.reject(notFound()),
    deleteSlide: () => Promise.reject(notFound()),
  };
}
