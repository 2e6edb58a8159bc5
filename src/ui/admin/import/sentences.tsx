import { chakra } from '@chakra-ui/react';
import type { ReactElement } from 'react';

/** A list of sentences, less those that are `false`. */
export function Sentences({ of }: { of: readonly (string | false)[] }): ReactElement {
  return (
    <chakra.ul display="grid" gap="1">
      {of.map((sentence, rank) => sentence && <li key={rank}>{sentence}</li>)}
    </chakra.ul>
  );
}
