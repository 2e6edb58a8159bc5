import type { Handlers } from '../http/handler.ts';
import { notFound } from '../http/refusals.ts';
import type { Shop } from '../shop.ts';

export function recoveryHandlers(
  _shop: Shop,
): Handlers<'askPasswordReset' | 'resetPassword' | 'issueResetLink'> {
  return {
    askPasswordReset: () => Promise.reject(notFound()),
    resetPassword: () => Promise.reject(notFound()),
    issueResetLink: () => Promise.reject(notFound()),
  };
}
