import { chakra, Grid, Stack } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { machineLabel } from '#machines/inspector/labels.ts';
import { CHART_GROUPS, countsOf, inspectorHref } from '#machines/inspector/link.ts';
import { Anchor } from '#ui/kit/anchor.tsx';

const Card = chakra(Anchor, {
  base: {
    display: 'flex',
    flexDirection: 'column',
    gap: '1',
    blockSize: '100%',
    padding: '4',
    bg: 'bg.panel',
    borderWidth: '1px',
    borderRadius: 'xl',
    _hover: { borderColor: 'brand.solid', boxShadow: 'md' },
  },
});

export function MachineList(): ReactElement {
  return (
    <Stack gap="8">
      {CHART_GROUPS.map(({ title, charts }) => (
        <section key={title}>
          <chakra.h2 textStyle="subheading" marginBlockEnd="3">
            {title}
          </chakra.h2>
          <Grid as="ul" gap="3" templateColumns="repeat(auto-fill, minmax(min(20rem, 100%), 1fr))">
            {charts.map((chart) => (
              <li key={chart.id}>
                <Card href={inspectorHref({ machine: chart.id })}>
                  <chakra.h3 fontWeight="semibold" fontSize="lg">
                    {machineLabel(chart.id)}
                  </chakra.h3>
                  <chakra.p flex="1" textStyle="small" color="fg.muted">
                    {chart.states[0]?.description}
                  </chakra.p>
                  <chakra.p textStyle="label" color="brand.fg">
                    {countsOf(chart)}
                  </chakra.p>
                </Card>
              </li>
            ))}
          </Grid>
        </section>
      ))}
    </Stack>
  );
}
