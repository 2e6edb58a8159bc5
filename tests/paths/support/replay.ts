import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { createActor } from 'xstate';
import { startApi } from '#tests/support/api.ts';
import { generatePaths, movesOf } from './model.ts';

/** One real server for a whole file. Each path makes its own products and customers in it. */
export function useServer() {
  const server = {};
  beforeAll(async () => {
    Object.setPrototypeOf(server, await startApi());
    server.owner = await server.admin();
  });
  afterAll(() => server.close());
  return server;
}

async function replay(path, model, driver) {
  const world = await driver.arrange();
  const received = [];
  const actor = createActor(world.machine ?? model.machine, {
    input: world.input,
    clock: world.services?.clock,
    inspect: ({ type, actorRef, event }) => {
      if (type === '@xstate.snapshot' && actorRef === actor) received.push(event.type);
    },
  });
  world.actor = actor;
  world.send = actor.send;
  world.emitted = [];
  actor.on('*', (event) => world.emitted.push(event));
  actor.start();

  async function take({ event, state }) {
    if (event.move !== undefined) {
      received.length = 0;
      const { move, ...sample } = event;
      await (driver.moves[move] ?? (() => actor.send(sample)))(world);
      await vi.waitUntil(() => received.includes(event.type), { interval: 1, timeout: 20_000 });
    }
    expect(actor.getSnapshot().value).toEqual(state.value);
    await driver.always?.(world, actor.getSnapshot());
  }

  const events = Object.fromEntries(path.steps.map(({ event }) => [event.type, take]));
  const states = Object.fromEntries(
    Object.entries(driver.states ?? {}).map(([key, check]) => [
      key,
      () => check(world, actor.getSnapshot()),
    ]),
  );
  try {
    await path.test({ events, states });
  } finally {
    actor.stop();
  }
}

/**
 * Walks a real actor along every generated path.
 *
 * - `arrange` builds a fresh world, with the actor's `input`.
 * - `moves` makes each move really happen. One that is left out is sent as the model has it.
 * - `states` and `always` hold what the shop's rules expect, in some states or after every step.
 */
export function testEveryPath(model, driver) {
  describe(`${model.machine.id}${model.title ? `, ${model.title}` : ''}`, () => {
    for (const path of generatePaths(model)) {
      test(movesOf(path).join(' → ') || 'starts', () => replay(path, model, driver));
    }
  });
}
