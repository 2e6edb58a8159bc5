import { chakra, Stack } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';

interface PanelSectionProps {
  title: string;
  children: ReactNode;
}

export function PanelSection({ title, children }: PanelSectionProps): ReactElement {
  return (
    <Stack as="section" gap="2" aria-label={title}>
      <chakra.h3 textStyle="label">{title}</chakra.h3>
      {children}
    </Stack>
  );
}
