// Collects and runs a Vitest file inside this process, with Vitest's own assertions.
import { setImmediate as nextTurn, setTimeout as pause } from 'node:timers/promises';
import { clearInterval, setInterval } from 'node:timers';
import { format } from 'node:util';
import * as vitest from 'vitest';
import { createModules } from './modules.js';
import { provideServer } from './warm-server.js';

const TICK_MS = 2;

/** Ends the waits of a test that has been given up. */
let attempt = { isOver: false };

async function waitUntil(check) {
  const own = attempt;
  for (let turn = 0; !own.isOver; turn += 1) {
    const value = await check();
    if (value) return value;
    await (turn < 20 ? nextTurn() : pause(1));
  }
  throw new Error('The wait never ended.');
}

async function waitFor(assert) {
  const passes = async () => ({ value: await assert() });
  return (await waitUntil(() => passes().catch(() => false))).value;
}

function poll(read, chain = []) {
  const assertOn = (value, args) => {
    const assertion = chain.slice(0, -1).reduce((link, key) => link[key], vitest.expect(value));
    assertion[chain.at(-1)](...args);
  };
  return new Proxy(() => {}, {
    get: (_, key) => poll(read, [...chain, key]),
    apply: (_, __, args) => waitFor(async () => assertOn(await read(), args)),
  });
}

const expect = new Proxy(vitest.expect, {
  get: (real, key) => (key === 'poll' ? (read) => poll(read) : real[key]),
});

function withTables(declare) {
  const table = (toArguments) => (rows) => (title, body) => {
    for (const row of rows) {
      const values = toArguments(row);
      const shown = values.slice(0, title.match(/%[sdifjo]/g)?.length ?? 0);
      declare(format(title, ...shown), () => body(...values));
    }
  };
  return Object.assign(declare, {
    each: table((row) => (Array.isArray(row) ? row : [row])),
    for: table((row) => [row]),
  });
}

/**
 * Patience is counted in turns of a timer, and not in seconds: a busy machine stretches both alike,
 * so slowness never passes for a hang. Answers the turns that the work took.
 */
async function within(patience, work) {
  attempt = { isOver: false };
  let ticks = 0;
  let timer;
  const hang = new Promise((_, reject) => {
    timer = setInterval(() => ++ticks > patience && reject(new Error('The test hangs.')), TICK_MS);
  });
  try {
    await Promise.race([work(), hang]);
    return ticks;
  } finally {
    clearInterval(timer);
    attempt.isOver = true;
  }
}

export async function collect(file, switches = {}) {
  const newGroup = (title) => ({
    title,
    beforeAll: [],
    afterAll: [],
    beforeEach: [],
    afterEach: [],
  });
  const tests = new Map();
  let groups = [newGroup(file)];
  let cleanUps = [];

  const hook = (kind) => (body) => groups.at(-1)[kind].push(body);
  const api = {
    expect,
    vi: { ...vitest.vi, waitUntil, waitFor },
    onTestFinished: (body) => cleanUps.unshift(body),
    ...Object.fromEntries(
      ['beforeAll', 'afterAll', 'beforeEach', 'afterEach'].map((kind) => [kind, hook(kind)]),
    ),
    describe: withTables((title, body) => {
      groups = [...groups, newGroup(title)];
      body();
      groups = groups.slice(0, -1);
    }),
    test: withTables((title, body) => {
      let name = [...groups.slice(1).map((group) => group.title), title].join(' → ');
      while (tests.has(name)) name += '+';
      tests.set(name, { groups, body });
    }),
  };
  const { load, stryker } = createModules((name) =>
    name === 'vitest' ? api : provideServer(name, api),
  );
  Object.assign(stryker, switches);
  await load(file);

  const opened = new Set();
  const call = async (bodies) => {
    for (const body of bodies) await body();
  };
  return {
    stryker,
    names: [...tests.keys()],
    async run(name, patience) {
      const test = tests.get(name);
      for (const group of test.groups.filter((candidate) => !opened.has(candidate))) {
        opened.add(group);
        await call(group.beforeAll);
      }
      cleanUps = test.groups.flatMap((group) => group.afterEach).reverse();
      try {
        await call(test.groups.flatMap((group) => group.beforeEach));
        return await within(patience, () => test.body({ task: { meta: {} } }));
      } finally {
        await call(cleanUps);
      }
    },
    /** Answers the failure of a closing hook, which may judge the file as a whole. */
    async close() {
      const hooks = [...opened].flatMap((group) => group.afterAll).reverse();
      opened.clear();
      let failure;
      for (const body of hooks) await call([body]).catch((error) => (failure ??= error));
      return failure;
    },
  };
}
