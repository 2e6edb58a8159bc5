import { chakra, Flex, type HTMLChakraProps } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';
import { ALERT_TONES } from './alert-tones.ts';

interface AlertProps extends Omit<HTMLChakraProps<'div'>, 'title' | 'direction'> {
  tone?: keyof typeof ALERT_TONES;
  title?: ReactNode;
  action?: ReactNode;
}

export function Alert({
  tone = 'info',
  title,
  action,
  children,
  ...rest
}: AlertProps): ReactElement {
  const { Icon, palette } = ALERT_TONES[tone];
  return (
    <Flex
      role={tone === 'danger' || tone === 'warning' ? 'alert' : 'status'}
      tabIndex={-1}
      colorPalette={palette}
      gap="3"
      padding="4"
      bg="colorPalette.subtle"
      borderWidth="1px"
      borderColor="colorPalette.muted"
      borderRadius="lg"
      outlineColor="colorPalette.fg"
      fontSize="0.9375rem"
      {...rest}
    >
      <chakra.span color="colorPalette.fg">
        <Icon size={22} />
      </chakra.span>
      <chakra.div flex="1" minInlineSize={0} overflowWrap="anywhere">
        {title && <chakra.p fontWeight="semibold">{title}</chakra.p>}
        {children}
        {action && <chakra.div marginBlockStart="3">{action}</chakra.div>}
      </chakra.div>
    </Flex>
  );
}
