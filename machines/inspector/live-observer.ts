import { isMachineSnapshot, type AnyActorRef, type AnyMachineSnapshot } from 'xstate';
import type { Unwatch } from '#machines/ports.ts';
import { transitionIdOf } from './chart.ts';
import { redact, type Redacted } from './redact.ts';

/** The actors that run in a tab, and who wants to know when they change. */
export interface Roster {
  actors: Set<AnyActorRef>;
  listeners: Set<() => void>;
}

/** All that an observer learns of an actor. */
export interface Sighting {
  machine: string;
  value: unknown;
  states: string[];
  context: Redacted;
}

interface Observer {
  onRoster: (added: AnyActorRef[]) => void;
  onStep: (actor: AnyActorRef, eventType: string, transitions: string[]) => void;
}

export function sightingOf(actor: AnyActorRef): Sighting {
  const snapshot = actor.getSnapshot() as AnyMachineSnapshot;
  return {
    machine: snapshot.machine.id,
    value: snapshot.value,
    states: snapshot._nodes.map(({ id }) => id),
    context: redact(snapshot.context),
  };
}

function watchSteps(actor: AnyActorRef, onStep: Observer['onStep']): Unwatch {
  let transitions: string[] = [];
  let previous = '';
  const subscription = actor.system.inspect((seen) => {
    if (seen.actorRef !== actor) return;
    if (seen.type === '@xstate.microstep')
      transitions.push(...seen._transitions.map(transitionIdOf));
    if (seen.type !== '@xstate.snapshot' || !isMachineSnapshot(seen.snapshot)) return;
    const taken = transitions;
    transitions = [];
    if (taken.length === 0) return;
    // One step per keystroke would tell the length of a password.
    const step = JSON.stringify([taken, sightingOf(actor)]);
    if (step !== previous) onStep(actor, seen.event.type, taken);
    previous = step;
  });
  return () => subscription.unsubscribe();
}

/** Follows the actors that already run, and those that start later. */
export function observe(roster: Roster, { onRoster, onStep }: Observer): Unwatch {
  const watched = new Map<AnyActorRef, Unwatch>();
  function catchUp(): void {
    for (const [actor, unwatch] of watched) {
      if (roster.actors.has(actor)) continue;
      unwatch();
      watched.delete(actor);
    }
    const added = [...roster.actors].filter((actor) => !watched.has(actor));
    for (const actor of added) watched.set(actor, watchSteps(actor, onStep));
    onRoster(added);
  }
  roster.listeners.add(catchUp);
  catchUp();
  return () => {
    roster.listeners.delete(catchUp);
    for (const unwatch of watched.values()) unwatch();
  };
}
