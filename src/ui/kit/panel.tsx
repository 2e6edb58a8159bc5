import { chakra, Flex, type HTMLChakraProps } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';

const Surface = chakra('div', {
  base: { minInlineSize: 0, padding: { base: '4', sm: '5', md: '7' }, borderRadius: 'xl' },
  variants: {
    variant: {
      raised: { bg: 'bg.panel', borderWidth: '1px' },
      sand: { bg: 'bg.subtle' },
    },
  },
  defaultVariants: { variant: 'raised' },
});

interface PanelProps extends Omit<HTMLChakraProps<'div'>, 'title'> {
  /** Drawn as an h2. */
  title?: ReactNode;
  actions?: ReactNode;
  variant?: 'raised' | 'sand';
}

export function Panel({ title, actions, children, ...rest }: PanelProps): ReactElement {
  return (
    <Surface {...rest}>
      {title && (
        <Flex wrap="wrap" align="center" justify="space-between" columnGap="4" marginBlockEnd="4">
          <chakra.h2 textStyle="subheading">{title}</chakra.h2>
          {actions}
        </Flex>
      )}
      {children}
    </Surface>
  );
}
