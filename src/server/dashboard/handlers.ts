import type { Handlers } from '../http/handler.ts';
import { notFound } from '../http/refusals.ts';
import type { Shop } from '../shop.ts';

export function dashboardHandlers(_shop: Shop): Handlers<'getDashboard'> {
  return { getDashboard: () => Promise.reject(notFound()) };
}
