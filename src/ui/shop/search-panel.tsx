import { chakra } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { SearchBox } from './search-box.tsx';

export function SearchPanel({ takesFocus }: { takesFocus: boolean }): ReactElement {
  return (
    <chakra.div
      marginBlockStart={{ base: '2', md: '4' }}
      marginInlineStart="auto"
      maxInlineSize={{ lg: '2xl' }}
      animation="drop {durations.moderate} {easings.out}"
    >
      <SearchBox floating takesFocus={takesFocus} />
    </chakra.div>
  );
}
