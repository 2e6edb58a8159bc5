import { expect } from 'vitest';
import { chartOf } from '#machines/inspector/chart.ts';
import { leavesOf } from '#tests/paths/support/trace.ts';
import { testSharingShop } from '#tests/support/browser.ts';
import { liveClient } from '#tests/support/live-shop.ts';
import { holdCalls } from './calls.ts';
import { generateTours } from './model.ts';

// Each path makes its own products and customers.
const test = testSharingShop();

/** Work that starts again has a new actor under the same id. */
function workStarted(before, after) {
  const ids = Object.keys(after.children);
  return ids.filter((id) => after.children[id] && after.children[id] !== before?.children[id]);
}

async function replay(tour, driver, world) {
  async function take({ event, state: { state, scene } }) {
    const started = workStarted(world.state, state);
    Object.assign(world, { state, scene });
    await world.calls.during(() => driver.moves[event.type](world), started);
  }

  const recognisers = Object.entries(driver.states).map(([key, look]) => [key, () => look(world)]);
  await tour.test({
    events: Object.fromEntries(tour.steps.map(({ event }) => [event.type, take])),
    states: Object.fromEntries(recognisers),
  });
}

/**
 * Replays a browser model's paths in Chromium, and proves that they leave nothing out.
 *
 * - `arrange` builds a fresh world, with its `page`. The step's `scene` and `state` are added.
 * - `calls` names the requests that are held: see `holdCalls`.
 * - `moves` makes each move really happen.
 * - `states` recognises each state by what the user sees, and `always` holds the shop's rules.
 */
export function replayInBrowser(model, driver) {
  const tours = generateTours(model);
  const steps = tours.flatMap((tour) => tour.steps);

  test('the paths take every transition, make every move, and stop only in known states', () => {
    const taken = new Set(steps.flatMap(({ state }) => state.taken));
    const transitions = chartOf(model.machine).transitions.map(({ id }) => id);
    expect(
      transitions.filter((id) => !taken.has(id)),
      'Transitions never taken',
    ).toEqual([]);

    const moves = new Set(steps.map(({ event }) => event.type));
    expect(moves).toEqual(new Set(Object.keys({ ...model.starts, ...model.moves })));
    expect(moves).toEqual(new Set(Object.keys(driver.moves)));

    const stops = new Set(steps.flatMap(({ state }) => leavesOf(state.state.value)));
    expect(stops, 'States with a recogniser').toEqual(new Set(Object.keys(driver.states)));
  });

  for (const [index, tour] of tours.entries()) {
    const title = `path ${index + 1}: ${tour.steps[0].event.type}, in ${tour.steps.length} moves`;
    test(title, async ({ shop, admin, openPage, problems }) => {
      const world = { shop, admin, openPage, owner: liveClient(shop, admin) };
      Object.assign(world, await driver.arrange(world));
      world.calls = await holdCalls(world.page, driver.calls);
      // A key that every state matches, tried once the state has been recognised.
      const states = { ...driver.states, always: driver.always };
      await replay(tour, { ...driver, states }, world).finally(() => {
        problems.push(...problems.splice(0).filter((problem) => !world.calls.explains(problem)));
      });
      expect(world.calls.unexpected, 'Calls that no move explains').toEqual([]);
    });
  }
}
