import { Grid, Stack } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';

interface ColumnsProps {
  /** The figures and what to do about them: beside the rest on a desk, after it on a phone. */
  aside: ReactNode;
  children: ReactNode;
}

/** The layout that a purchase keeps from the cart to the order. */
export function Columns({ aside, children }: ColumnsProps): ReactElement {
  return (
    <Grid
      templateColumns={{ base: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) 25rem' }}
      gap={{ base: '5', lg: '8' }}
      alignItems="start"
    >
      <Stack gap="5">{children}</Stack>
      <Stack gap="5" lg={{ position: 'sticky', insetBlockStart: 'belowHeader' }}>
        {aside}
      </Stack>
    </Grid>
  );
}
