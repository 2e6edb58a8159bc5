import type { Ports, Unwatch } from '#machines/ports.ts';
import type { Actors } from '#machines/wiring/wiring.ts';
import { wasSentAsGuest } from './guest-orders.ts';
import { isOnCheckout, linesIn, reserveKey, sentKey } from './order.ts';

/** Asks what became of an order that got no answer, each time that the server may be able to say. */
export function followSentOrder(ports: Ports, actors: Actors): Unwatch {
  const { auth, cart, checkout, settlement } = actors;
  const { storage } = ports;
  let token = auth.getSnapshot().context.user?.token;
  let isSubmitting = false;
  /** The key of this tab's checkout, which another tab may use and retire. */
  let ownKey: string | undefined;

  const ask = (key = sentKey(storage)): void => {
    const isVisitor = token === undefined;
    if (isSubmitting || key === undefined || (isVisitor && !wasSentAsGuest(storage, key))) return;
    settlement.send({ type: 'order.doubted', key, isVisitor });
  };
  const noteKey = (): void => {
    ownKey = sentKey(storage) ?? reserveKey(ports);
  };
  const subscriptions = [
    auth.subscribe(({ context: { user } }) => {
      if (user?.token === token) return;
      token = user?.token;
      ask();
    }),
    checkout.subscribe((snapshot) => {
      if (snapshot.matches('submitting') === isSubmitting) return;
      isSubmitting = !isSubmitting;
      const { failure } = snapshot.context;
      if (isSubmitting) {
        noteKey();
        settlement.send({ type: 'order.sent' });
      } else if (failure !== undefined && failure.status !== 409) {
        // A conflict is an answer: the server looks the key up before anything else.
        ask(ownKey);
      }
    }),
    settlement.on('order.found', ({ items }) => {
      const lines = linesIn(items, cart.getSnapshot().context.lines);
      // Not as an order just placed, which would also wipe the unread news of the other lines.
      for (const { requestId } of lines) cart.send({ type: 'line.removed', requestId });
    }),
  ];
  const unwatchers = [
    ports.network.watch((isOnline) => {
      if (isOnline) ask();
    }),
    ports.navigation.watch(() => {
      if (!isOnCheckout(ports)) return;
      noteKey();
      ask();
    }),
    storage.watch((changed) => {
      const hasPressed = checkout.getSnapshot().context.agreed !== undefined;
      if (changed === 'checkoutKey' && sentKey(storage) === undefined && hasPressed) ask(ownKey);
    }),
  ];
  if (isOnCheckout(ports)) noteKey();
  ask();
  return () => {
    for (const unwatch of unwatchers) unwatch();
    for (const subscription of subscriptions) subscription.unsubscribe();
  };
}
