import { Box, chakra, Flex } from '@chakra-ui/react';
import { ChevronDown } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Badge } from '#ui/kit/badge.tsx';

interface FoldProps {
  title: string;
  /** What is inside, in a few words. */
  status: string;
  isCustomised: boolean;
  open?: boolean;
  children: ReactNode;
}

export function Fold({ title, status, isCustomised, open, children }: FoldProps): ReactElement {
  return (
    <chakra.details
      open={open}
      borderWidth="1px"
      borderRadius="lg"
      css={{ '&[open] > summary > svg': { rotate: '180deg' } }}
    >
      <chakra.summary
        display="flex"
        alignItems="center"
        gap="3"
        paddingBlock="3"
        paddingInline={{ base: '3', sm: '4' }}
        minBlockSize="target"
        borderRadius="lg"
        cursor="pointer"
        _hover={{ color: 'brand.fg' }}
        css={{ '&::-webkit-details-marker': { display: 'none' } }}
      >
        <Flex as="span" flex="1" wrap="wrap" align="center" justify="space-between" gap="1.5">
          <chakra.span textStyle="label">{title}</chakra.span>
          <Badge tone={isCustomised ? 'brand' : 'neutral'}>{status}</Badge>
        </Flex>
        <ChevronDown size={20} />
      </chakra.summary>
      <Box padding={{ base: '3', sm: '4' }} paddingBlockStart={{ base: '1', sm: '1' }}>
        {children}
      </Box>
    </chakra.details>
  );
}
