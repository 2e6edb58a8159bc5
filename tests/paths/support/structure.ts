import { chartOf } from '#machines/inspector/chart.ts';

const FRENCH =
  /[àâçéèêëîïôùûœ«]|\b(?:les?|la|une?|des?|du|est|sont|et|en|pas|rien|aucune?|ses?|sa|son|ils?|elles?|au|tout)\b|\b[ldns]'\p{L}{2}/iu;
const ENGLISH = /\b(?:the|is|and|with|when|of)\b/i;

function treeOf({ states, transitions }) {
  const byId = new Map(states.map((state) => [state.id, state]));
  const childrenOf = (id) => states.filter(({ parent }) => parent === id).map((child) => child.id);
  const lineOf = (id) => (id === undefined ? [] : [id, ...lineOf(byId.get(id).parent)]);
  const isParallel = (id) => byId.get(id)?.type === 'parallel';
  const defaultsOf = (id) => [
    id,
    ...childrenOf(id)
      .filter((child) => isParallel(id) || byId.get(child).isInitial)
      .flatMap(defaultsOf),
  ];

  /** Entering a state enters its ancestors, its first children, and the regions beside them. */
  function enteredWith(id) {
    const line = lineOf(id);
    const regions = line.filter(isParallel).flatMap(childrenOf);
    const beside = regions.filter((region) => !line.includes(region));
    return [...line, ...[id, ...beside].flatMap(defaultsOf)];
  }
  const targetsOf = (id) =>
    transitions.flatMap(({ source, targets }) => (source === id ? targets : []));
  return { lineOf, enteredWith, targetsOf };
}

function unreachableStates(chart) {
  const { enteredWith, targetsOf } = treeOf(chart);
  const reached = new Set(enteredWith(chart.states[0].id));
  for (const id of reached) {
    for (const entered of targetsOf(id).flatMap(enteredWith)) reached.add(entered);
  }
  return chart.states.filter(({ id }) => !reached.has(id));
}

/** States in which neither they nor an ancestor answer to anything. */
function deadEnds(chart) {
  const { lineOf } = treeOf(chart);
  const sources = new Set(chart.transitions.map(({ source }) => source));
  const isStuck = (id) => !lineOf(id).some((holder) => sources.has(holder));
  return chart.states.filter(({ id, type }) => type === 'atomic' && isStuck(id));
}

function invokeFaults(machine, { states }) {
  return states.flatMap(({ id }) =>
    [machine.getStateNodeById(id).config.invoke ?? []]
      .flat()
      .flatMap((work) => ['id', 'onError'].filter((key) => work[key] === undefined))
      .map((key) => `${id} invokes work without an ${key}`),
  );
}

const isFrench = (text = '') => FRENCH.test(text) && !ENGLISH.test(text);

/** What is wrong with a machine's shape, whatever its guards say. */
export function structuralFaults(machine) {
  const chart = chartOf(machine);
  const undescribed = chart.states.filter(({ description }) => !isFrench(description));
  return [
    ...unreachableStates(chart).map(({ id }) => `${id} cannot be reached`),
    ...deadEnds(chart).map(({ id }) => `${id} is a dead end that is not final`),
    ...invokeFaults(machine, chart),
    ...undescribed.map(({ id }) => `${id} has no French description`),
  ];
}
