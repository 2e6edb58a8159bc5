import { inspectorMessages } from '#domain/messages/inspector.ts';
import type { Chart, ChartState, ChartTransition } from './chart.ts';
import { conditionLabel, stateLabel, triggerLabel, workLabel } from './labels.ts';
import {
  boundsOf,
  moved,
  padded,
  setText,
  type Box,
  type Line,
  type Measure,
  type Paragraph,
  type Size,
} from './layout-text.ts';

const words = inspectorMessages.drawing;
const WIDTHS = { root: 640, group: 260, state: 176, label: 170 };
const STATE_PADDING = { x: 14, y: 11 };
const LABEL_PADDING = { x: 8, y: 5 };
const GAP = 4;
const ROOT_COLUMNS = 4;

/** What a transition says, on its arrow or inside its state. Lines are relative to the box. */
export interface Label extends Box {
  transition: ChartTransition;
  lines: Line[];
}

/** The words of a state: all of a plain one, the heading of one that holds others. */
export interface Card extends Size {
  lines: Line[];
  labels: Label[];
}

/** It has no target, or its own source: an arrow would add nothing. */
export function staysInPlace({ source, targets }: ChartTransition): boolean {
  return targets.every((target) => target === source);
}

/** Guards are tried in order, so the condition is numbered when several compete. */
function rankedCondition(chart: Chart, transition: ChartTransition): string | undefined {
  const condition = conditionLabel(chart.id, transition);
  const rivals = chart.transitions.filter(
    ({ source, eventType }) => source === transition.source && eventType === transition.eventType,
  );
  if (condition === undefined || rivals.filter(({ guard }) => guard).length < 2) return condition;
  return `${rivals.indexOf(transition) + 1}. ${condition}`;
}

function labelOf(chart: Chart, transition: ChartTransition, measure: Measure): Label {
  const { trigger, guard, description, targets } = transition;
  const condition = rankedCondition(chart, transition);
  const speaksForItself = trigger.kind === 'always' && condition !== undefined;
  const codeNames = [trigger.name, guard && `[${guard}]`].filter(Boolean).join(' ');
  const paragraphs: Paragraph[] = [
    ['trigger', speaksForItself ? undefined : triggerLabel(chart.id, transition)],
    ['condition', condition],
    ['note', description],
    ['note', targets.length > 0 && staysInPlace(transition) ? words.restarts : undefined],
    ['code', codeNames || undefined],
  ];
  const text = padded(setText(paragraphs, WIDTHS.label, measure), LABEL_PADDING);
  return { ...text, x: 0, y: 0, transition };
}

/** Labels of one width, each put at the foot of the shortest column. */
export function stackLabels(
  chart: Chart,
  transitions: ChartTransition[],
  measure: Measure,
  columns = 1,
): Label[] {
  const labels = transitions.map((transition) => labelOf(chart, transition, measure));
  const width = Math.max(...labels.map((label) => label.width));
  const feet = Array.from({ length: columns }, () => 0);
  return labels.map((label) => {
    const y = Math.min(...feet);
    const column = feet.indexOf(y);
    feet[column] = y + label.height + GAP;
    return { ...label, width, x: column * (width + GAP), y };
  });
}

export function cardOf(chart: Chart, state: ChartState, measure: Measure): Card {
  const isRoot = state.parent === undefined;
  const isGroup = chart.states.some(({ parent }) => parent === state.id);
  const staying = chart.transitions.filter((one) => one.source === state.id && staysInPlace(one));
  const paragraphs: Paragraph[] = [
    [isGroup ? 'heading' : 'title', stateLabel(chart.id, state)],
    ['code', state.key],
    ['note', state.description],
    ['caption', state.type === 'parallel' ? words.parallel : undefined],
    ...state.invokes.map((id): Paragraph => ['caption', words.work(workLabel(chart.id, id))]),
    ['caption', staying.length > 0 ? words.stays : undefined],
  ];
  const maxWidth = isRoot ? WIDTHS.root : WIDTHS[isGroup ? 'group' : 'state'];
  const text = padded(setText(paragraphs, maxWidth, measure), STATE_PADDING);
  const labels = stackLabels(chart, staying, measure, isRoot ? ROOT_COLUMNS : 1).map((label) =>
    moved(label, { x: STATE_PADDING.x, y: text.height - STATE_PADDING.y + GAP }),
  );
  const { width, height } = boundsOf([...text.lines, ...labels]);
  return {
    lines: text.lines,
    labels,
    width: width + 2 * STATE_PADDING.x,
    height: height + 2 * STATE_PADDING.y,
  };
}

export function anyTimeCard(measure: Measure): Card {
  const text = setText([['trigger', words.anyTime]], WIDTHS.label, measure);
  return { ...padded(text, { x: 14, y: 7 }), labels: [] };
}
