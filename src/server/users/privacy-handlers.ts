import type { Handlers } from '../http/handler.ts';
import { notFound } from '../http/refusals.ts';
import type { Shop } from '../shop.ts';

export function privacyHandlers(_shop: Shop): Handlers<'getPersonalData' | 'deleteProfile'> {
  return {
    getPersonalData: () => Promise.reject(notFound()),
    deleteProfile: () => Promise.reject(notFound()),
  };
}
