import { chakra } from '@chakra-ui/react';
import { Suspense, type ReactElement } from 'react';
import { Skeleton } from '#ui/kit/skeleton.tsx';
import { LazySearchBox } from './lazy-search-box.ts';

export function SearchPanel({ takesFocus }: { takesFocus: boolean }): ReactElement {
  return (
    <chakra.div
      marginBlockStart={{ base: '2', md: '4' }}
      marginInlineStart="auto"
      maxInlineSize={{ lg: '2xl' }}
      animation="drop {durations.moderate} {easings.out}"
    >
      <Suspense fallback={<Skeleton blockSize="12" borderRadius="full" />}>
        <LazySearchBox floating takesFocus={takesFocus} />
      </Suspense>
    </chakra.div>
  );
}
