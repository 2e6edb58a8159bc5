import { chakra, Stack } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { inspectorMessages } from '#domain/messages/inspector.ts';
import type { Chart, ChartState, ChartTransition } from '#machines/inspector/chart.ts';
import { stateLabel, transitionLabel } from '#machines/inspector/labels.ts';
import { inspectorHref, statePath } from '#machines/inspector/link.ts';
import { TextLink } from '#ui/kit/text-link.tsx';
import { TRIGGER_TONES } from './drawing/notation.ts';

const words = inspectorMessages.details;

interface StateLinkProps {
  chart: Chart;
  state: ChartState;
}

export function StateLink({ chart, state }: StateLinkProps): ReactElement {
  return (
    <TextLink replace href={inspectorHref({ machine: chart.id, state: statePath(chart, state) })}>
      {stateLabel(chart.id, state)}
    </TextLink>
  );
}

export function CodeNames({
  title,
  names,
}: {
  title: string;
  names: string[];
}): ReactElement | null {
  if (names.length === 0) return null;
  return (
    <chakra.p fontSize="xs" color="fg.muted" overflowWrap="anywhere">
      {title} : <chakra.code fontFamily="mono">{names.join(', ')}</chakra.code>
    </chakra.p>
  );
}

interface TransitionListProps {
  chart: Chart;
  transitions: ChartTransition[];
  /** The end of each transition that is named. */
  end: 'from' | 'to';
  /** Without links and code names, to be read straight through. */
  plain?: boolean;
}

export function TransitionList({
  chart,
  transitions,
  end,
  plain,
}: TransitionListProps): ReactElement {
  const endsOf = ({ source, targets }: ChartTransition): ChartState[] =>
    chart.states.filter(({ id }) => (end === 'from' ? id === source : targets.includes(id)));
  return (
    <Stack as="ul" gap="2.5" textStyle="small">
      {transitions.map((transition) => (
        <chakra.li
          key={transition.id}
          colorPalette={TRIGGER_TONES[transition.trigger.kind]}
          paddingInlineStart="3"
          borderInlineStartWidth="3px"
          borderColor="colorPalette.muted"
        >
          <chakra.p fontWeight="semibold">{transitionLabel(chart.id, transition)}</chakra.p>
          {transition.description && <chakra.p color="fg.muted">{transition.description}</chakra.p>}
          {endsOf(transition).map((state) => (
            <p key={state.id}>
              {words[end]} :{' '}
              {plain ? stateLabel(chart.id, state) : <StateLink {...{ chart, state }} />}
            </p>
          ))}
          {transition.targets.length === 0 && <p>{inspectorMessages.drawing.stays}</p>}
          {!plain && <CodeNames title={words.actions} names={transition.actions} />}
        </chakra.li>
      ))}
    </Stack>
  );
}
