import { onTestFinished } from 'vitest';
import { createActor, waitFor } from 'xstate';

/** Starts a machine for the length of a test. `send` answers the snapshot once it is no longer busy. */
export function run(machine, input) {
  const actor = createActor(machine, { input, clock: input.app.clock }).start();
  onTestFinished(() => actor.stop());
  const until = (isReached) => waitFor(actor, isReached);
  return {
    until,
    /** Does not wait: answers what the screen shows at once. */
    press(...events) {
      for (const event of events) actor.send(event);
      return actor.getSnapshot();
    },
    send(...events) {
      for (const event of events) actor.send(event);
      return until((snapshot) => !snapshot.hasTag('busy'));
    },
  };
}

/** The next call fails: without a status it never leaves, with one a proxy answers in the shop's place. */
export function failNextCall({ api }, status) {
  const fault = {
    onRequest({ request }) {
      api.eject(fault);
      if (status) return new Response('', { status });
      return new Request(request, { signal: AbortSignal.abort() });
    },
  };
  api.use(fault);
}

/** The server does the next call's work, and a proxy answers in its place. */
export function loseNextAnswer({ api }) {
  const fault = {
    onResponse() {
      api.eject(fault);
      return new Response('', { status: 504 });
    },
  };
  api.use(fault);
}
