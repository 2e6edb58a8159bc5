import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { createActor, matchesState, SimulatedClock } from 'xstate';
import { createCoverage } from './coverage.ts';
import { generatePaths, movesOf, offersOf } from './model.ts';
import { leavesOf, observe } from './trace.ts';

/** One real server for a whole file. Each path makes its own products and customers in it. */
export function useServer() {
  const server = {};
  beforeAll(async () => {
    // Loaded here, as it takes longer than all the paths of a machine that needs no server.
    const { startApi } = await import('#tests/support/api.ts');
    Object.setPrototypeOf(server, await startApi());
    server.owner = await server.admin();
  });
  afterAll(() => server.close());
  return server;
}

/** The server refuses what reaches it meanwhile, as its owner is no longer an admin. */
export async function asDemoted({ db, owner }, work) {
  const setAdmin = (flag) =>
    db.updateTable('users').set({ is_admin: flag }).where('id', '=', owner.user._id).execute();
  await setAdmin(0);
  await work();
  await setAdmin(1);
}

/** The move that lets a delay run out, and shows that it lasts exactly that long. */
export const elapse =
  (milliseconds) =>
  ({ clock, actor }) => {
    const before = actor.getSnapshot();
    clock.increment(milliseconds - 1);
    expect(actor.getSnapshot(), `${milliseconds} ms have not passed yet`).toBe(before);
    clock.increment(1);
    expect(actor.getSnapshot(), `${milliseconds} ms have passed`).not.toBe(before);
  };

/** The states that the driver has named since the last move. */
let named = [];

/** Only a state that is expected this way counts as stated. */
export function expectState({ value }, key) {
  const [found, due] = [leavesOf(value), leavesOf(key)];
  expect(matchesState(key, value), `in ${found}, not in ${due}`).toBe(true);
  named.push(...due);
}

/**
 * Paths follow the machine wherever it goes, so only the driver can tell a wrong target. It must name
 * each state that a move enters or, if it has no result for the move, each state that is active.
 */
function unstatedIn({ move, hasResult, from, to, named }) {
  const excused = [...named, ...(hasResult ? leavesOf(from) : [])];
  const unstated = leavesOf(to).filter((state) => !excused.includes(state));
  if (unstated.length === 0) return [];
  return `"${move}" leads from ${leavesOf(from)} to ${unstated}, which no result states`;
}

function startActor(world, model) {
  const { machine, inspect, flush } = observe(world.machine ?? model.machine);
  const received = [];
  world.clock ??= world.services?.clock ?? new SimulatedClock();
  const actor = createActor(machine, {
    input: world.input,
    clock: world.clock,
    inspect(report) {
      inspect(report);
      if (report.type === '@xstate.snapshot' && report.actorRef === world.actor) {
        received.push(report.event.type);
      }
    },
  });
  Object.assign(world, { actor, send: actor.send, emitted: [] });
  actor.on('*', (event) => world.emitted.push(event));
  actor.start();
  return { actor, received, flush };
}

/** Walks a real actor along one path, and answers what it has reached. */
export async function replay(path, model, driver) {
  const world = (await driver.arrange?.()) ?? { input: model.input };
  const { actor, received, flush } = startActor(world, model);
  const made = [];

  async function make({ move, ...sample }) {
    const happen = driver.moves?.[move];
    if (!happen && sample.type.startsWith('xstate.')) {
      throw new Error(`The driver does not say how "${move}" really happens.`);
    }
    const before = actor.getSnapshot();
    received.length = 0;
    await (happen ? happen(world, sample) : actor.send(sample));
    await vi.waitUntil(() => received.includes(sample.type), { interval: 1, timeout: 20_000 });
    const result = driver.results?.[move];
    const now = actor.getSnapshot();
    named = [];
    made.push({ move, hasResult: result !== undefined, from: before.value, to: now.value, named });
    if (typeof result === 'function') await result(world, now, before);
    else if (result !== undefined) expectState(now, result);
  }

  async function take({ event, state }) {
    if (event.move !== undefined) await make(event);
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
    const unstated = new Set(made.flatMap(unstatedIn));
    if (unstated.size > 0) throw new Error([...unstated].join('\n'));
    return flush();
  } finally {
    named = [];
    actor.stop();
  }
}

const ledgers = new Map();

/** A machine's models share one ledger, which is judged when the file ends. */
function ledgerOf(machine) {
  if (ledgers.has(machine.id)) return ledgers.get(machine.id);
  const coverage = createCoverage(machine);
  const ledger = { coverage, planned: 0, passed: 0, moves: new Set(), accepted: new Set() };
  ledgers.set(machine.id, ledger);
  afterAll(() => {
    ledgers.delete(machine.id);
    // A path has failed, which says enough, or a filter has left some out.
    if (ledger.passed < ledger.planned) return;
    const idleMoves = [...ledger.moves].filter((move) => !ledger.accepted.has(move));
    const gaps = [...coverage.gaps(), ...idleMoves.map((move) => `move "${move}"`)];
    if (gaps.length > 0) throw new Error(`No path of ${machine.id} reaches:\n${gaps.join('\n')}`);
  });
  return ledger;
}

/** A failure lists the whole path, so a title needs only its ends. */
function summaryOf(moves) {
  const middle = `${moves.length - 3} more`;
  const shown = moves.length > 4 ? [...moves.slice(0, 2), middle, moves.at(-1)] : moves;
  return shown.join(' → ') || 'starts';
}

function expectAcceptance(model, acceptedIn) {
  const faults = offersOf(model).flatMap(({ event: { move }, from, isAccepted }) => {
    const isDue = acceptedIn[move]?.some((key) => from.matches(key)) ?? isAccepted;
    const verdict = isAccepted ? 'accepted' : 'ignored';
    return isDue === isAccepted ? [] : `"${move}" is ${verdict} in ${JSON.stringify(from.value)}`;
  });
  expect([...new Set(faults)]).toEqual([]);
}

/**
 * Walks a real actor along every generated path, then fails the file if they have missed a state, a
 * transition, a guard's outcome or a move. Call it at the top level of the machine's one test file.
 *
 * - `arrange` builds a fresh world, with the actor's `input`. By default that is the model's.
 * - `moves` makes each move really happen. One that is left out is sent as the model has it.
 *
 * The rest is what the shop's rules expect:
 * - `results` of a move: a state, or a check of `(world, snapshot, snapshotBefore)`. A move fails
 *   unless `expectState` is told where it leads, here or in the checks below.
 * - `acceptedIn`: the states in which a move must work. Anywhere else it must be ignored.
 * - `states` and `always`: checks of `(world, snapshot)`, in some states or after every step.
 */
export function testEveryPath(model, driver) {
  const ledger = ledgerOf(model.machine);
  const paths = generatePaths(model);
  ledger.planned += paths.length;
  for (const move of Object.keys(model.moves)) ledger.moves.add(move);
  for (const { event, isWeighed } of offersOf(model)) {
    if (isWeighed) ledger.accepted.add(event.move);
  }

  describe(`${model.machine.id}${model.title ? `, ${model.title}` : ''}`, () => {
    if (driver.acceptedIn) {
      test('accepts each move where it should, and nowhere else', () => {
        expectAcceptance(model, driver.acceptedIn);
      });
    }
    for (const [index, path] of paths.entries()) {
      test(`path ${index + 1}: ${summaryOf(movesOf(path))}`, async ({ task }) => {
        ledger.coverage.add(await replay(path, model, driver));
        ledger.passed += 1;
        const figures = ledger.coverage.figures();
        task.meta.coverage = { machine: model.machine.id, paths: ledger.passed, figures };
      });
    }
  });
}
