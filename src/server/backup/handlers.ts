import type { Handlers } from '../http/handler.ts';
import { notFound } from '../http/refusals.ts';
import type { Shop } from '../shop.ts';

export function backupHandlers(_shop: Shop): Handlers<'downloadBackup'> {
  return { downloadBackup: () => Promise.reject(notFound()) };
}
