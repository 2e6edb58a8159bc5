import type { ActorRefFrom } from 'xstate';
import { ADDRESS_PATH, CART_PATH, pathOf, readCartLink, RECAP_PATH } from '#domain/links.ts';
import { readCartItems, readStoredAddress, readUserInfo } from '#domain/stored.ts';
import type { appearanceMachine } from './appearance.ts';
import type { AuthActor } from './auth.ts';
import type { CartActor } from './cart.ts';
import type { CheckoutActor } from './checkout.ts';
import type { connectionMachine } from './connection.ts';
import type { noticesMachine } from './notices.ts';
import type { Ports, Unwatch } from './ports.ts';
import type { settingsMachine } from './settings.ts';
import type { settlementMachine } from './settlement.ts';

/** No long-lived actor knows another. Everything that passes between them passes through here. */
export interface Actors {
  appearance: ActorRefFrom<typeof appearanceMachine>;
  auth: AuthActor;
  cart: CartActor;
  checkout: CheckoutActor;
  connection: ActorRefFrom<typeof connectionMachine>;
  notices: ActorRefFrom<typeof noticesMachine>;
  settings: ActorRefFrom<typeof settingsMachine>;
  settlement: ActorRefFrom<typeof settlementMachine>;
}

export function authorizeCalls({ api }: Ports, { auth }: Actors): Unwatch {
  const currentAuthorization = (): string | undefined => {
    const { user } = auth.getSnapshot().context;
    return user && `Bearer ${user.token}`;
  };
  const middleware: Parameters<typeof api.use>[0] = {
    onRequest: ({ request }) => {
      const authorization = currentAuthorization();
      if (authorization !== undefined) request.headers.set('Authorization', authorization);
    },
    onResponse: ({ request, response }) => {
      // A late answer to an older token says nothing of the present one.
      const usedCurrentToken = request.headers.get('Authorization') === currentAuthorization();
      if (response.status === 401 && usedCurrentToken) auth.send({ type: 'token.rejected' });
    },
  };
  api.use(middleware);
  return () => {
    api.eject(middleware);
  };
}

/** An admin is shown what nobody else may see, so no answer outlives the session that got it. */
export function forgetAnswersWithSession({ answers }: Ports, { auth }: Actors): Unwatch {
  let token = auth.getSnapshot().context.user?.token;
  const subscription = auth.subscribe(({ context: { user } }) => {
    if (user?.token !== token) answers?.forget();
    token = user?.token;
  });
  return () => {
    subscription.unsubscribe();
  };
}

/** The next person at this browser does not inherit a delivery, a count or an order in progress. */
export function forgetListsAtLogout({ storage }: Ports, { auth }: Actors): Unwatch {
  const subscription = auth.on('session.closed', () => {
    storage.remove('stockDelivery');
    storage.remove('stockCount');
    storage.remove('orderEntries');
    storage.remove('orderTicks');
  });
  return () => {
    subscription.unsubscribe();
  };
}

export function relayBetweenActors({ auth, cart, checkout, settings }: Actors): Unwatch {
  const informCheckout = (): void => {
    const shop = settings.getSnapshot();
    const facts = {
      lines: cart.getSnapshot().context.lines,
      rules: shop.context.settings,
      customer: auth.getSnapshot().context.user,
      // No screen shows until the settings are known, and nobody is sent to sign in on a guess.
      allowsGuests:
        shop.context.settings.guestCheckout || shop.matches('loading') || shop.matches('failed'),
    };
    const known = checkout.getSnapshot().context;
    const names = Object.keys(facts) as (keyof typeof facts)[];
    if (names.every((name) => facts[name] === known[name])) return;
    checkout.send({ type: 'facts.changed', facts });
  };
  const subscriptions = [
    auth.subscribe(informCheckout),
    cart.subscribe(informCheckout),
    settings.subscribe(informCheckout),
    auth.on('session.closed', (event) => {
      checkout.send(event);
      cart.send({ type: 'cart.cleared' });
      cart.send(event);
    }),
    checkout.on('order.placed', (event) => {
      cart.send(event);
    }),
    checkout.on('cart.outdated', () => {
      cart.send({ type: 'refresh.requested' });
    }),
  ];
  return () => {
    for (const subscription of subscriptions) subscription.unsubscribe();
  };
}

export function followNetwork({ network }: Ports, actors: Actors): Unwatch {
  if (!network.isOnline()) actors.connection.send({ type: 'connection.lost' });
  return network.watch((isOnline) => {
    actors.connection.send({ type: isOnline ? 'connection.restored' : 'connection.lost' });
    if (isOnline) actors.settings.send({ type: 'connection.restored' });
  });
}

export function followOtherTabs({ storage }: Ports, actors: Actors): Unwatch {
  return storage.watch((key) => {
    if (key === 'cartItems' || key === null) {
      const lines = readCartItems(storage.read('cartItems'));
      actors.cart.send({ type: 'otherTab.changedCart', lines });
    }
    if (key === 'shippingAddress' || key === null) {
      const address = readStoredAddress(storage.read('shippingAddress'));
      actors.checkout.send({ type: 'otherTab.changedAddress', address });
    }
    if (key === 'userInfo' || key === null) {
      const user = readUserInfo(storage.read('userInfo'));
      if (!user && actors.auth.getSnapshot().context.user) {
        actors.cart.send({ type: 'session.closed' });
      }
      actors.auth.send(user ? { type: 'otherTab.signedIn', user } : { type: 'otherTab.signedOut' });
    }
    if (key === 'colorMode') actors.appearance.send({ type: 'storage.changed' });
  });
}

export function followLocation({ navigation }: Ports, { cart, checkout }: Actors): Unwatch {
  const announce = (location: string): void => {
    const path = pathOf(location);
    const link = readCartLink(location);
    if (link !== undefined) {
      cart.send({ type: 'link.opened', link });
    } else if (
      path.startsWith(`${CART_PATH}/`) ||
      [CART_PATH, ADDRESS_PATH, RECAP_PATH].includes(path)
    ) {
      cart.send({ type: 'refresh.requested' });
    }
    if (path === ADDRESS_PATH) checkout.send({ type: 'address.opened' });
    else if (path === RECAP_PATH) checkout.send({ type: 'recap.opened' });
    else checkout.send({ type: 'checkout.left' });
  };
  const unwatch = navigation.watch(announce);
  announce(navigation.current());
  return unwatch;
}
