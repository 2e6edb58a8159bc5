import { chakra, Grid } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { dashboardMessages } from '#domain/messages/admin-dashboard.ts';
import { Skeleton } from '#ui/kit/skeleton.tsx';
import { Columns } from './columns.ts';

const Block = chakra(Skeleton, { base: { borderRadius: 'xl' } });

export function DashboardSkeleton(): ReactElement {
  return (
    <Columns role="status">
      <chakra.span srOnly>{dashboardMessages.loading}</chakra.span>
      <Grid
        gridColumn="1 / -1"
        templateColumns={{ base: '1fr 1fr', md: 'repeat(3, 1fr)' }}
        autoRows={{ base: '8.25rem', lg: '9.5rem' }}
        gap={{ base: '3', md: '5' }}
        marginBlockEnd={{ base: '12', md: '8' }}
      >
        <Block gridColumn={{ base: 'span 2', md: 'auto' }} />
        <Block />
        <Block />
      </Grid>
      <Block gridColumn="1 / -1" blockSize={{ base: '21rem', md: '26rem' }} />
      <Block blockSize="28rem" />
      <Block blockSize="28rem" />
    </Columns>
  );
}
