import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';

/** What makes a transition happen. `name` is the event, the invoked work's id or the delay. */
export interface Trigger {
  kind: 'event' | 'done' | 'error' | 'after' | 'always' | 'stateDone';
  name: string;
}

export interface ChartTransition {
  id: string;
  source: string;
  /** Empty when the transition only runs actions. */
  targets: string[];
  /** As XState names it; blank for `always`. */
  eventType: string;
  trigger: Trigger;
  guard?: string;
  /** It has no guard, and is taken when the guarded ones before it are not. */
  isOtherwise: boolean;
  actions: string[];
  description?: string;
}

export interface ChartState {
  id: string;
  key: string;
  type: AnyStateNode['type'];
  parent?: string;
  isInitial: boolean;
  description?: string;
  tags: string[];
  entry: string[];
  exit: string[];
  invokes: string[];
}

/** A machine as plain data, read from the very definition that runs. The root state comes first. */
export interface Chart {
  id: string;
  states: ChartState[];
  transitions: ChartTransition[];
}

/** XState leaves the event's type open on a transition of any machine. */
type Transition = Omit<AnyTransitionDefinition, 'eventType'> & { eventType: string };

function nodesUnder(node: AnyStateNode): AnyStateNode[] {
  return [node, ...Object.values(node.states).flatMap(nodesUnder)];
}

/** Actions and guards are a name, or an object that has one. XState's own are functions. */
function nameOf(reference: unknown): string | undefined {
  if (typeof reference === 'string') return reference;
  const isNamed = typeof reference === 'object' && reference !== null && 'type' in reference;
  return isNamed ? String(reference.type) : undefined;
}

function namesOf(references: readonly unknown[]): string[] {
  return references.flatMap((reference) => nameOf(reference) ?? []);
}

function triggerOf({ eventType, source }: Transition): Trigger {
  if (eventType === '') return { kind: 'always', name: '' };
  const [, outcome, work] = /^xstate\.(done|error)\.actor\.(.+)$/.exec(eventType) ?? [];
  if (work !== undefined) return { kind: outcome === 'done' ? 'done' : 'error', name: work };
  if (eventType.startsWith('xstate.done.state.')) return { kind: 'stateDone', name: source.key };
  if (!eventType.startsWith('xstate.after.')) return { kind: 'event', name: eventType };
  return { kind: 'after', name: eventType.slice('xstate.after.'.length, -source.id.length - 1) };
}

/** The transitions that compete for one event, in the order in which they are tried. */
function rivalsOf({ source, eventType }: Transition): Transition[] {
  return (eventType === '' ? source.always : source.transitions.get(eventType)) ?? [];
}

/** The one name of a transition, in charts, coverage reports and generated paths alike. */
export function transitionIdOf(transition: Transition): string {
  const rivals = rivalsOf(transition);
  const rank = rivals.length > 1 ? ` #${rivals.indexOf(transition) + 1}` : '';
  const { kind, name } = triggerOf(transition);
  const trigger = kind === 'event' ? `on ${name}` : `${kind} ${name}`.trim();
  return `${transition.source.id} ${trigger}${rank}`;
}

function toChartTransition(transition: Transition): ChartTransition {
  return {
    id: transitionIdOf(transition),
    source: transition.source.id,
    targets: transition.target?.map(({ id }) => id) ?? [],
    eventType: transition.eventType,
    trigger: triggerOf(transition),
    guard: nameOf(transition.guard),
    isOtherwise: transition.guard === undefined && rivalsOf(transition).length > 1,
    actions: namesOf(transition.actions),
    description: transition.description,
  };
}

function toChartState(node: AnyStateNode): ChartState {
  const { id, key, type, parent, description, tags } = node;
  return {
    id,
    key,
    type,
    parent: parent?.id,
    isInitial: parent?.type === 'compound' && parent.initial.target.includes(node),
    description,
    tags,
    entry: namesOf(node.entry),
    exit: namesOf(node.exit),
    invokes: node.invoke.map((work) => work.id),
  };
}

export function chartOf(machine: AnyStateMachine): Chart {
  const nodes = nodesUnder(machine.root);
  return {
    id: machine.id,
    states: nodes.map(toChartState),
    transitions: nodes
      .flatMap((node) => [...[...node.transitions.values()].flat(), ...(node.always ?? [])])
      .map(toChartTransition),
  };
}
