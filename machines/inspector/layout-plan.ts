import type { Chart, ChartState, ChartTransition } from './chart.ts';
import {
  anyTimeCard,
  cardOf,
  stackLabels,
  staysInPlace,
  type Card,
  type Label,
} from './layout-cards.ts';
import type { Measure } from './layout-text.ts';

export type Shape = 'state' | 'decision' | 'final' | 'group' | 'region' | 'initial' | 'anyTime';

export interface PlannedNode {
  id: string;
  shape: Shape;
  /** Markers have none. */
  state?: ChartState;
  card: Card;
  children: PlannedNode[];
}

/** One arrow carries every transition that has its two ends. */
export interface PlannedArrow {
  id: string;
  from: string;
  to: string;
  /** It leads to a state that the machine declares earlier. */
  goesBack: boolean;
  labels: Label[];
}

/** What to draw, measured but not yet placed. */
export interface Plan {
  root: PlannedNode;
  arrows: PlannedArrow[];
}

const INITIAL_CARD: Card = { width: 16, height: 16, lines: [], labels: [] };

/** The states that hold this one, the nearest first. */
export function ancestorsOf(chart: Chart, stateId: string): ChartState[] {
  const parentId = chart.states.find(({ id }) => id === stateId)?.parent;
  const parent = chart.states.find(({ id }) => id === parentId);
  return parent ? [parent, ...ancestorsOf(chart, parent.id)] : [];
}

/** A group's transition into itself starts from one marker, not from each state that it holds. */
function startOf(chart: Chart, { source }: ChartTransition, target: string): string {
  return ancestorsOf(chart, target).some(({ id }) => id === source) ? `${source}:anyTime` : source;
}

function shapeOf(chart: Chart, state: ChartState): Shape {
  if (state.type === 'final') return 'final';
  if (ancestorsOf(chart, state.id)[0]?.type === 'parallel') return 'region';
  if (state.type === 'compound' || state.type === 'parallel') return 'group';
  const leavesAtOnce = chart.transitions.some(
    ({ source, trigger, guard }) => source === state.id && trigger.kind === 'always' && !guard,
  );
  return leavesAtOnce ? 'decision' : 'state';
}

function idsUnder(node: PlannedNode): string[] {
  return [node.id, ...node.children.flatMap(idsUnder)];
}

export function planOf(chart: Chart, measure: Measure): Plan {
  const routes = new Map<string, { from: string; to: string; transitions: ChartTransition[] }>();
  const addRoute = (from: string, to: string, transitions: ChartTransition[]): void => {
    const id = `${from} > ${to}`;
    routes.set(id, {
      from,
      to,
      transitions: [...(routes.get(id)?.transitions ?? []), ...transitions],
    });
  };
  for (const { id, parent, isInitial } of chart.states) {
    if (isInitial && parent !== undefined) addRoute(`${parent}:initial`, id, []);
  }
  for (const transition of chart.transitions.filter((one) => !staysInPlace(one))) {
    for (const to of transition.targets) addRoute(startOf(chart, transition, to), to, [transition]);
  }

  const starts = new Set([...routes.values()].map(({ from }) => from));
  const nodeOf = (state: ChartState): PlannedNode => {
    const markers: PlannedNode[] = [
      { id: `${state.id}:initial`, shape: 'initial', card: INITIAL_CARD, children: [] },
      { id: `${state.id}:anyTime`, shape: 'anyTime', card: anyTimeCard(measure), children: [] },
    ];
    const inside = chart.states
      .filter(({ parent }) => parent === state.id)
      .sort((a, b) => Number(b.isInitial) - Number(a.isInitial));
    return {
      id: state.id,
      shape: shapeOf(chart, state),
      state,
      card: cardOf(chart, state, measure),
      children: [...markers.filter(({ id }) => starts.has(id)), ...inside.map(nodeOf)],
    };
  };
  const [rootState] = chart.states;
  if (!rootState) throw new Error(`The chart ${chart.id} has no root`);
  const root = nodeOf(rootState);

  const order = idsUnder(root);
  const arrows = [...routes].map(([id, { from, to, transitions }]) => ({
    id,
    from,
    to,
    goesBack: order.indexOf(to) < order.indexOf(from),
    labels: stackLabels(chart, transitions, measure),
  }));
  return { root, arrows };
}
