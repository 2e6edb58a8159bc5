import { chakra, Stack } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { inspectorMessages } from '#domain/messages/inspector.ts';
import type { Chart, ChartState } from '#machines/inspector/chart.ts';
import { stateLabel } from '#machines/inspector/labels.ts';
import { StateSummary } from './state-summary.tsx';
import { TransitionList } from './transition-list.tsx';

function Branch({ chart, state }: { chart: Chart; state: ChartState }): ReactElement {
  const transitions = chart.transitions.filter(({ source }) => source === state.id);
  const children = chart.states.filter(({ parent }) => parent === state.id);
  return (
    <Stack as="li" gap="2">
      <chakra.p fontWeight="bold">{stateLabel(chart.id, state)}</chakra.p>
      <StateSummary chart={chart} state={state} />
      {transitions.length > 0 && <TransitionList {...{ chart, transitions }} end="to" plain />}
      {children.length > 0 && (
        <Stack
          as="ul"
          gap="5"
          marginBlockStart="3"
          paddingInlineStart={{ base: '3', md: '6' }}
          borderInlineStartWidth="1px"
        >
          {children.map((child) => (
            <Branch key={child.id} chart={chart} state={child} />
          ))}
        </Stack>
      )}
    </Stack>
  );
}

/** All that the drawing says, as nested lists. */
export function ChartOutline({ chart }: { chart: Chart }): ReactElement {
  const [root] = chart.states;
  return (
    <chakra.details
      marginBlockStart="4"
      paddingInline="4"
      bg="bg.panel"
      borderWidth="1px"
      borderRadius="xl"
    >
      <chakra.summary textStyle="label" paddingBlock="3.5" cursor="pointer">
        {inspectorMessages.outline}
      </chakra.summary>
      <chakra.ul paddingBlockEnd="5">{root && <Branch chart={chart} state={root} />}</chakra.ul>
    </chakra.details>
  );
}
