import { chakra, Flex, Grid } from '@chakra-ui/react';
import { useRef, type ReactElement, type ReactNode } from 'react';
import { inspectorMessages } from '#domain/messages/inspector.ts';
import type { Chart } from '#machines/inspector/chart.ts';
import { machineLabel } from '#machines/inspector/labels.ts';
import { boundsOf, type Box } from '#machines/inspector/layout-text.ts';
import type { Layout } from '#machines/inspector/layout.ts';
import { useRequest } from '#ui/actors/use-request.ts';
import { ErrorState } from '#ui/kit/error-state.tsx';
import { Panel } from '#ui/kit/panel.tsx';
import { Spinner } from '#ui/kit/spinner.tsx';
import { ChartDrawing, type Marks } from './drawing/chart-drawing.tsx';
import { ChartFrame } from './drawing/chart-frame.tsx';
import { layoutQuery } from './drawing/load-layout.ts';
import { ExportBar } from './export-bar.tsx';
import { useDestination } from './use-destination.ts';

const words = inspectorMessages.drawing;

export const WORKBENCH_HEIGHT = 'max(32rem, 100dvh - 10.5rem)';

interface WorkbenchProps extends Marks {
  chart: Chart;
  /** The side panel. */
  children: ReactNode;
}

/** The box around the innermost of these states. */
function boxAround({ nodes }: Layout, ids: readonly string[]): Box | undefined {
  const named = nodes.filter(({ id }) => ids.includes(id));
  const innermost = named.filter(({ id }) => !named.some(({ state }) => state?.parent === id));
  return innermost.length > 0 ? boundsOf(innermost) : undefined;
}

/** The chart and its side panel, which every mode fills in its own way. */
export function Workbench({ chart, children, ...marks }: WorkbenchProps): ReactElement {
  const { data, failure, isLoading, reload } = useRequest(layoutQuery(chart));
  // While it loads, the last answer is another chart's.
  const layout = isLoading ? undefined : data;
  const { state: selected } = useDestination();
  const drawingRef = useRef<SVGGElement>(null);
  // Beside a mode's own active states, a second highlight would mislead.
  const linked = marks.activeStates === undefined ? selected : undefined;
  const followed = marks.activeStates ?? (linked ? [linked.id] : []);

  return (
    <Grid
      gap="4"
      templateColumns={{ base: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) 22rem' }}
      templateRows={{ lg: WORKBENCH_HEIGHT }}
    >
      <Flex direction="column" borderWidth="1px" borderRadius="xl" overflow="hidden">
        <Grid
          position="relative"
          flex={{ lg: '1' }}
          blockSize={{ base: 'max(20rem, 55svh)', lg: 'auto' }}
          minBlockSize={0}
          gridTemplate="minmax(0, 1fr) / minmax(0, 1fr)"
          placeItems="center"
        >
          {layout && (
            <ChartFrame
              label={words.label(machineLabel(chart.id))}
              content={layout}
              followed={boxAround(layout, followed)}
            >
              <ChartDrawing ref={drawingRef} {...{ chart, layout }} selected={linked} {...marks} />
            </ChartFrame>
          )}
          {failure && <ErrorState message={words.failed} onRetry={reload} />}
          {!layout && !failure && <Spinner label={words.loading} />}
        </Grid>
        <Flex
          align="center"
          justify="space-between"
          gap="4"
          paddingInline="4"
          bg="bg.panel"
          borderBlockStartWidth="1px"
        >
          <chakra.p flex="1" fontSize="xs" color="fg.muted" hideBelow="md" aria-hidden>
            {words.help}
          </chakra.p>
          <ExportBar {...{ chart, layout, drawingRef }} />
        </Flex>
      </Flex>
      <Panel
        data-side-panel
        padding={{ base: '4', sm: '5', md: '5' }}
        overflowY="auto"
        position="relative"
        tabIndex={0}
      >
        {children}
      </Panel>
    </Grid>
  );
}
