import { Stack } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';
import type { RequestView } from '#ui/actors/use-request.ts';
import { Skeleton } from '#ui/kit/skeleton.tsx';
import { LoadFailure } from '../../load-failure.tsx';

interface LoadedProps<Data> {
  request: RequestView<Data>;
  children: (data: Data) => ReactNode;
}

export function Loaded<Data>({ request, children }: LoadedProps<Data>): ReactElement {
  const { data, failure, isLoading, reload } = request;
  if (failure) return <LoadFailure failure={failure} onRetry={reload} />;
  return (
    <Stack gap={{ base: '4', md: '6' }} aria-busy={isLoading}>
      {data === undefined ? <Skeleton blockSize="96" borderRadius="xl" /> : children(data)}
    </Stack>
  );
}
