import { chakra } from '@chakra-ui/react';

export const Columns = chakra('div', {
  base: {
    display: 'grid',
    gridTemplateColumns: { base: '100%', lg: 'repeat(2, minmax(0, 1fr))' },
    gap: { base: '4', md: '5' },
  },
});
