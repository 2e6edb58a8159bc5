import { Box, Text } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import type { Chart } from '#machines/inspector/chart.ts';
import { positionLabel } from '#machines/inspector/step-labels.ts';

interface PositionProps {
  chart: Chart;
  caption: string;
  states: readonly string[];
}

/** Says in words what the chart highlights. */
export function Position({ chart, caption, states }: PositionProps): ReactElement {
  return (
    <Box role="status" padding="3" borderRadius="lg" background="brand.subtle">
      <Text textStyle="small" color="fg.muted">
        {caption}
      </Text>{' '}
      <Text fontWeight="bold">{positionLabel(chart, states)}</Text>
    </Box>
  );
}
