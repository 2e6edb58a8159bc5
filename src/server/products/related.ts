import type { Handlers } from '../http/handler.ts';
import { notFound } from '../http/refusals.ts';
import type { Shop } from '../shop.ts';

export function relatedHandlers(_shop: Shop): Handlers<'listRelatedProducts'> {
  return { listRelatedProducts: () => Promise.reject(notFound()) };
}
