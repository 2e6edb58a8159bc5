import type { Handlers } from '../http/handler.ts';
import type { Shop } from '../shop.ts';

export function stockHandlers(
  _shop: Shop,
): Handlers<'listMovements' | 'editArticle' | 'listToReorder' | 'exportToReorder'> {
  const todo = (): never => {
    throw new Error('To write.');
  };
  return { listMovements: todo, editArticle: todo, listToReorder: todo, exportToReorder: todo };
}
