import type { Chart, ChartState, ChartTransition } from './chart.ts';
import { stateLabel, transitionLabel } from './labels.ts';

function nodeId(stateId: string): string {
  return stateId.replace(/\W/g, '_');
}

/** Mermaid reads these characters as syntax, and takes an entity code for each. */
function escaped(text: string): string {
  return text.replace(/[:;"#{}<>]/g, (character) => `#${character.charCodeAt(0)};`);
}

function indented(lines: string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

function childrenOf(chart: Chart, { id }: ChartState): ChartState[] {
  return chart.states.filter(({ parent }) => parent === id);
}

function stateLines(chart: Chart, state: ChartState): string[] {
  const id = nodeId(state.id);
  const children = childrenOf(chart, state).map((child) => stateLines(chart, child));
  const inside = children.flatMap((lines, index) =>
    state.type === 'parallel' && index > 0 ? ['--', ...lines] : lines,
  );
  return [
    `state "${escaped(stateLabel(chart.id, state))}" as ${id}${children.length > 0 ? ' {' : ''}`,
    ...(children.length > 0 ? [...indented(inside), '}'] : []),
    ...(state.isInitial ? [`[*] --> ${id}`] : []),
    ...(state.type === 'final' ? [`${id} --> [*]`] : []),
  ];
}

function arrowLines(chart: Chart, transition: ChartTransition): string[] {
  const label = escaped(transitionLabel(chart.id, transition));
  const targets = transition.targets.length > 0 ? transition.targets : [transition.source];
  return targets.map((target) => `${nodeId(transition.source)} --> ${nodeId(target)}: ${label}`);
}

/** The chart as a Mermaid state diagram. A transition that only runs actions is drawn as a loop. */
export function mermaidOf(chart: Chart): string {
  const states = chart.states.slice(0, 1).flatMap((root) => stateLines(chart, root));
  const arrows = chart.transitions.flatMap((transition) => arrowLines(chart, transition));
  return ['stateDiagram-v2', ...indented([...states, ...arrows]), ''].join('\n');
}
