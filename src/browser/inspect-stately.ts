import { createBrowserInspector } from '@statelyai/inspect';
import type { AnyActorRef } from 'xstate';
import { observe, sightingOf, type Roster } from '#machines/inspector/live-observer.ts';

function snapshotOf(actor: AnyActorRef): { value: unknown; context: unknown } {
  const { value, context } = sightingOf(actor);
  return { value, context: context.shown };
}

/** Stately's own observer would send whole snapshots and events, so it is fed by hand. */
export function connectStately(roster: Roster): void {
  const stately = createBrowserInspector();
  observe(roster, {
    onRoster: (added) => {
      for (const actor of added) stately.actor(actor, snapshotOf(actor));
    },
    onStep: (actor, type) => {
      stately.event(actor, { type });
      stately.snapshot(actor, snapshotOf(actor), { event: { type } });
    },
  });
}
