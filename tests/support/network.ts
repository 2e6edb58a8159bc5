import { vi } from 'vitest';

/**
 * The wire between a device and the real server. It holds the calls that match `hold`, so that a
 * test decides when each ends, and how. A call is named by its method and path: `GET /api/settings`.
 */
export function createNetwork(server, hold = /$^/) {
  const calls = [];
  let held = [];

  async function transport(request) {
    const name = `${request.method} ${new URL(request.url).pathname}`;
    const isJson = request.headers.get('content-type')?.includes('json') && request.body !== null;
    const body = isJson ? await request.clone().json() : undefined;
    calls.push({ name, url: new URL(request.url), headers: request.headers, body });
    if (!hold.test(name)) return server.fetch(request);
    return new Promise((resolve) => held.push({ name, request, resolve }));
  }

  async function untilHeld(pattern = /./) {
    // Lets a call that has just been made reach the wire, behind any older one that it replaces.
    await new Promise(setImmediate);
    const isHeld = () => held.some(({ name }) => pattern.test(name));
    await vi.waitUntil(isHeld, { interval: 1, timeout: 20_000 });
  }

  /** Ends the held calls that match, once there is one, and waits until the server is done. */
  async function end(pattern, outcomeOf) {
    await untilHeld(pattern);
    const matching = held.filter(({ name }) => pattern.test(name));
    held = held.filter((call) => !matching.includes(call));
    for (const { request, resolve } of matching) {
      const outcome = outcomeOf(request);
      await outcome.catch(() => undefined);
      resolve(outcome);
    }
  }

  const cut = () => Promise.reject(new TypeError('Failed to fetch'));
  return {
    transport,
    calls,
    untilHeld,
    namesOfCalls: () => calls.map(({ name }) => name),
    answer: (pattern = /./) => end(pattern, (request) => server.fetch(request)),
    /** The server never hears of the call. */
    drop: (pattern = /./) => end(pattern, cut),
    /** The server does the work, and the device never hears of it. */
    loseAnswer: (pattern = /./) => end(pattern, (request) => server.fetch(request).then(cut)),
  };
}
