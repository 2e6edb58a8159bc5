import { serverMessages } from '#domain/messages/server.ts';
import type { Shop } from '../shop.ts';
import { findCaller } from '../users/sessions.ts';
import type { Access } from './contract.ts';
import type { Caller } from './handler.ts';
import { forbidden, refusal, sessionExpired } from './refusals.ts';

/** Who is calling, if the rule lets them in. */
export async function admit(
  shop: Shop,
  access: Access,
  authorization = '',
): Promise<Caller | undefined> {
  if (access === 'public') return undefined;
  const token = /^bearer +(\S+)$/i.exec(authorization)?.[1];
  const caller = token === undefined ? undefined : await findCaller(shop, token);
  if (access === 'optional') return caller;
  if (token === undefined) throw refusal(401, 'not_signed_in', serverMessages.notSignedIn);
  if (!caller) throw sessionExpired();
  if (access === 'admin' && !caller.isAdmin) throw forbidden();
  if (access === 'staff' && !caller.isStaff) throw forbidden();
  return caller;
}
