import type { Handlers } from '../http/handler.ts';
import type { Shop } from '../shop.ts';

export function shelfHandlers(
  _shop: Shop,
): Handlers<'findStockArticles' | 'receiveGoods' | 'countShelves'> {
  const todo = (): never => {
    throw new Error('To write.');
  };
  return { findStockArticles: todo, receiveGoods: todo, countShelves: todo };
}
