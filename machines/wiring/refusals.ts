import type { Services, Unwatch } from '#machines/ports.ts';
import { dataOf } from '#machines/shared/answers.ts';
import type { Actors } from './wiring.ts';

/** A refusal is how an open page learns that the owner has changed a role, or closed the shop to guests. */
export function learnFromRefusals(services: Services, { auth }: Actors): Unwatch {
  const { api } = services;
  const readAccountAgain = async (): Promise<void> => {
    const account = await dataOf(api.GET('/api/users/profile')).catch(() => undefined);
    if (account === undefined || account._id !== auth.getSnapshot().context.user?._id) return;
    auth.send({ type: 'account.changed', account });
  };
  const closeToGuests = (): void => {
    services.notify({ tone: 'info', text: services.texts.session.accountNeeded });
    services.applySettings({ ...services.settings(), guestCheckout: false });
  };
  const middleware: Parameters<typeof api.use>[0] = {
    onResponse: ({ request, response: { status }, schemaPath }) => {
      const hasToken = request.headers.has('Authorization');
      const isOrder = request.method === 'POST' && schemaPath === '/api/orders';
      if (status === 401 && !hasToken && isOrder) closeToGuests();
      if (status === 403 && hasToken && schemaPath !== '/api/users/profile') {
        void readAccountAgain();
      }
    },
  };
  api.use(middleware);
  return () => {
    api.eject(middleware);
  };
}
