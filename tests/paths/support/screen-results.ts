// What the drivers of screens share.
import { expect } from 'vitest';
import { createAnswerCache } from '#api/answer-cache.ts';
import { createApi } from '#api/client.ts';
import { createServices } from '#tests/support/device.ts';
import { expectState } from './replay.ts';

export const NO_SERVER = { origin: 'http://shop.test' };
export const NETWORK_FAILURE = /Vérifiez votre connexion/;

/** A world whose actor is told of each change of address, as every screen's is. */
export function screenWorld(server, options, more = {}) {
  const services = createServices(server, options);
  const world = { services, input: { app: services }, ...more };
  services.navigation.watch((location) => world.send({ type: 'location.changed', location }));
  return world;
}

/** Goes where the move says. The address that is already shown is announced all the same. */
export function visit({ services: { navigation }, send }, event) {
  if (navigation.current() === event.location) send(event);
  else navigation.go(event.location);
}

/** The same way of happening, or the same result, for several moves. */
export const forEach = (moves, value) => Object.fromEntries(moves.map((move) => [move, value]));

/** A result: the state that must be reached, and what else must hold there. */
export const leadsTo = (state, check) => (world, snapshot, before) => {
  expectState(snapshot, state);
  return check?.(world, snapshot, before);
};

export const stays = (check) => (world, snapshot, before) => {
  expect(snapshot.value).toEqual(before.value);
  return check?.(world, snapshot, before);
};

export function expectBusyOnlyIn(snapshot, ...states) {
  expect(snapshot.hasTag('busy')).toBe(states.some((state) => snapshot.matches(state)));
}

export const lastQueryOf = ({ wire }) => Object.fromEntries(wire.calls.at(-1).url.searchParams);

/** Puts the real cache between a device and its wire, with one answer in it. */
export function withKnownAnswer(services, call, known, isFresh) {
  const { origin } = services.navigation;
  const now = () => services.clock.now();
  const answers = createAnswerCache({ origin, send: services.wire.transport, now });
  const answer = { status: 200, headers: {}, ...known };
  if (isFresh) answers.receive({ [call]: answer });
  else answers.keep(call, answer);
  return Object.assign(services, { answers, api: createApi(origin, answers.transport) });
}

export async function expectCalls({ wire }, count) {
  await new Promise(setImmediate);
  await expect.poll(() => wire.calls, { interval: 1 }).toHaveLength(count);
}
