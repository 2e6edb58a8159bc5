import { chakra } from '@chakra-ui/react';

/** Holds the place of something that is loading: one line of text, unless given a size. */
export const Skeleton = chakra(
  'span',
  {
    base: {
      display: 'block',
      minBlockSize: '1em',
      maxInlineSize: '100%',
      bg: 'bg.muted',
      borderRadius: 'md',
      animation: 'pulse 1.6s ease-in-out infinite',
    },
  },
  { defaultProps: { 'aria-hidden': true } },
);
