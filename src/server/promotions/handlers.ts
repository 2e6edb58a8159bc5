import type { Handlers } from '../http/handler.ts';
import { notFound } from '../http/refusals.ts';
import type { Shop } from '../shop.ts';

export function promotionHandlers(_shop: Shop): Handlers<'setPromotion'> {
  return { setPromotion: () => Promise.reject(notFound()) };
}
