import { chakra } from '@chakra-ui/react';

export const MenuGroup = chakra('div', {
  base: { marginBlockStart: '3', paddingBlockStart: '3', borderBlockStartWidth: '1px' },
});
