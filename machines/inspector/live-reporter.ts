import type { AnyActorRef } from 'xstate';
import type { ClockPort, Unwatch } from '#machines/ports.ts';
import type { InspectorRequest, LiveActor, LiveMessage } from './live-messages.ts';
import { observe, sightingOf, type Roster } from './live-observer.ts';

/** The shop calls and the inspector answers, because a hidden tab's own timers are slowed. */
export const CALL_INTERVAL = 5000;

interface ReporterInput {
  tab: string;
  roster: Roster;
  clock: ClockPort;
  post: (message: LiveMessage) => void;
}

export interface Reporter {
  hear: (request: InspectorRequest) => void;
  stop: () => void;
}

/** Reports a tab's actors from the moment an inspector asks, and for as long as one answers. */
export function createReporter({ tab, roster, clock, post }: ReporterInput): Reporter {
  let unwatch: Unwatch | undefined;
  let timer: unknown;

  function describe(actor: AnyActorRef): LiveActor {
    const { machine, states, context } = sightingOf(actor);
    return { id: `${tab} ${actor.sessionId}`, tab, machine, states, context };
  }

  function listActors(): void {
    post({ type: 'actors.listed', tab, actors: [...roster.actors].map(describe) });
  }

  function reportStep(actor: AnyActorRef, _eventType: string, transitions: string[]): void {
    post({ type: 'step.taken', step: { actor: describe(actor), transitions, at: clock.now() } });
  }

  function stop(): void {
    if (!unwatch) return;
    clock.clearTimeout(timer);
    unwatch();
    unwatch = undefined;
    post({ type: 'actors.listed', tab, actors: [] });
  }

  function report(): void {
    if (unwatch) {
      clock.clearTimeout(timer);
      listActors();
    }
    unwatch ??= observe(roster, { onRoster: listActors, onStep: reportStep });
    timer = clock.setTimeout(() => {
      timer = clock.setTimeout(stop, CALL_INTERVAL);
      post({ type: 'shop.called' });
    }, CALL_INTERVAL);
  }

  return {
    stop,
    hear: ({ type }) => {
      if (type === 'inspector.asked') {
        report();
        return;
      }
      stop();
      // Another inspector may still be there.
      post({ type: 'shop.called' });
    },
  };
}
