import type { Handlers } from '../http/handler.ts';
import type { Shop } from '../shop.ts';

export function exportHandlers(_shop: Shop): Handlers<'exportCatalogue' | 'getCatalogueTemplate'> {
  const todo = (): never => {
    throw new Error('To write.');
  };
  return { exportCatalogue: todo, getCatalogueTemplate: todo };
}
