// A browser whose tabs share one storage, on a wire where no call moves until the walk says so.
import { createApi } from '#api/client.ts';
import { createApp } from '#machines/app.ts';
import { createPorts } from '#tests/support/device.ts';

export function createBrowser(server) {
  const items = new Map();
  const watchers = new Map();
  const news = [];
  let lastId = 0;

  const read = (key) => (items.has(key) ? JSON.parse(items.get(key)) : undefined);

  /** As in a real browser, the other tabs hear of a change later, and only if it is one. */
  function storageOf(tab) {
    function change(key, text) {
      if (items.get(key) !== text) news.push({ key, author: tab });
      if (text === undefined) items.delete(key);
      else items.set(key, text);
      return true;
    }
    return {
      read,
      write: (key, value) => change(key, JSON.stringify(value)),
      remove: (key) => change(key, undefined),
      watch(listener) {
        watchers.set(listener, tab);
        return () => watchers.delete(listener);
      },
    };
  }

  const browser = {
    read,
    tabs: [],
    /** Calls on their way. One that has a `response` has been served, and is on its way back. */
    calls: [],
    newRequestId: () => String(++lastId).padStart(5, 'r'),

    apiThroughWire: (describe = () => ({})) =>
      createApi(server.origin, (request) => {
        const name = `${request.method} ${new URL(request.url).pathname}`;
        return new Promise((resolve, reject) => {
          // Without its signal, so that no real time-out can change a walk.
          const sent = new Request(request, { signal: null });
          browser.calls.push({ name, request: sent, resolve, reject, ...describe() });
        });
      }),

    /** Opens a tab, or reloads it. What the old page had sent may still reach the server. */
    load(index, location) {
      browser.tabs[index]?.stop();
      for (const call of browser.calls.filter(({ tab }) => tab && tab === browser.tabs[index])) {
        Object.assign(call, { isOrphan: true, resolve: () => undefined, reject: () => undefined });
      }
      const tab = {};
      const api = browser.apiThroughWire(() => ({
        tab,
        agreed: tab.actors?.checkout.getSnapshot().context.agreed,
      }));
      const ports = { ...createPorts(server, { location }), api, storage: storageOf(tab) };
      browser.tabs[index] = Object.assign(tab, createApp(ports));
    },

    /** Lets everything happen that needs neither the shopper nor the wire. */
    async settle() {
      const isChecking = ({ actors }) =>
        actors.checkout.getSnapshot().matches({ open: 'checkingAddress' });
      do {
        for (const { key, author } of news.splice(0)) {
          for (const [listener, tab] of watchers) if (tab !== author) listener(key);
        }
        await new Promise(setImmediate);
        await new Promise(setImmediate);
      } while (news.length > 0 || browser.tabs.some(isChecking));
    },
  };
  return browser;
}
