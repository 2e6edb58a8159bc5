import { expect } from 'vitest';

/**
 * Stands between a page and its shop. `patterns` maps the id of a machine's invoked work to the
 * call that it makes, as `METHOD /path?query`. An awaited call is held until a move says how it
 * ends. The others go through, and any of them that writes is noted in `unexpected`.
 */
export async function holdCalls(page, patterns) {
  const awaited = new Set();
  const held = new Map();
  const failed = new Set();
  const unexpected = [];

  await page.route(/\/api\/|\/assets\/.*\.js/, (route) => {
    const request = route.request();
    const { pathname, search } = new URL(request.url());
    const call = `${request.method()} ${pathname}${search}`;
    const id = Object.keys(patterns).find((work) => patterns[work].test(call));
    if (awaited.delete(id)) return held.set(id, route);
    if (id !== undefined && request.method() !== 'GET') unexpected.push(call);
    return route.continue();
  });

  async function drop(id) {
    failed.add(held.get(id).request().url());
    await held.get(id).abort();
  }

  return {
    unexpected,
    /** Makes a move, and waits until the page has made each of the calls that it should start. */
    async during(move, ids) {
      for (const id of ids) if (id in patterns) awaited.add(id);
      await move();
      await expect.poll(() => [...awaited], { message: 'Calls that were not made' }).toEqual([]);
    },
    /** The call sets out, and nobody waits for its answer. */
    release: (id) => held.get(id).continue(),
    /** The server answers. */
    async pass(id) {
      const route = held.get(id);
      await route.continue();
      await route.request().response();
    },
    /** The call never reaches the server. */
    drop,
    /** The server does the work, and its answer never comes back. */
    async loseAnswer(id) {
      expect((await held.get(id).fetch()).ok()).toBe(true);
      await drop(id);
    },
    /** The server gets another body, which it refuses. */
    garble: (id, postData) => held.get(id).continue({ postData }),
    /** Chromium logs each call that fails, those that were failed on purpose too. */
    explains: (problem) => [...failed].some((url) => problem.endsWith(`ERR_FAILED (${url})`)),
  };
}
