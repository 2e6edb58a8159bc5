import { chakra } from '@chakra-ui/react';
import type { ReactElement } from 'react';

interface SentencesProps {
  /** Those that are `false` are left out. */
  of: readonly (string | false)[];
  isBulleted?: boolean;
}

const BULLETED = { listStyleType: 'disc', paddingInlineStart: '4', fontSize: 'sm' };

/** A quotation mark must not be left alone at a line's end. */
export const withTightQuotes = (text: string): string =>
  text.replaceAll('« ', '«\u00a0').replaceAll(' »', '\u00a0»');

export function Sentences({ of, isBulleted }: SentencesProps): ReactElement {
  return (
    <chakra.ul display="grid" gap="1" css={isBulleted ? BULLETED : undefined}>
      {of.map((sentence, rank) => sentence && <li key={rank}>{withTightQuotes(sentence)}</li>)}
    </chakra.ul>
  );
}
