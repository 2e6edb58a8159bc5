import { Box, Flex, Text } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';
import type { Tone } from '#ui/theme/colors.ts';

interface StatusBarProps {
  tone: Tone;
  status: string;
  /** The form's submit button. */
  children: ReactNode;
}

/** Stays in reach at the foot of a long form, and says whether it is saved. */
export function StatusBar({ tone, status, children }: StatusBarProps): ReactElement {
  return (
    <Flex
      position="sticky"
      insetBlockEnd={{ base: '2', md: '4' }}
      zIndex="sticky"
      align="center"
      gap={{ base: '2', md: '3' }}
      padding="2"
      paddingInlineStart={{ base: '4', md: '6' }}
      bg="bg.panel"
      borderWidth="1px"
      borderRadius="full"
      boxShadow="lg"
    >
      <Box
        colorPalette={tone}
        boxSize="2.5"
        flexShrink={0}
        bg="colorPalette.solid"
        borderRadius="full"
      />
      <Text role="status" flex="1" textStyle="small" fontWeight="medium" lineHeight="1.2">
        {status}
      </Text>
      {children}
    </Flex>
  );
}
