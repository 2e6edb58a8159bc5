import { chakra } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';
import { useScrolledPast } from '#ui/effects/use-scrolled-past.ts';
import { Container } from '#ui/kit/container.tsx';
import { OfflineBanner } from './offline-banner.tsx';

const COMPACT_FROM_PX = 60;

/** The header keeps its full height and only the bar inside it shrinks, so the page never moves. */
export function HeaderBar({ children }: { children: ReactNode }): ReactElement {
  const compact = useScrolledPast(COMPACT_FROM_PX);
  return (
    <chakra.header
      data-compact={compact || undefined}
      position="sticky"
      insetBlockStart="0"
      zIndex="header"
      blockSize={{ base: '16', lg: '5.5rem' }}
      pointerEvents="none"
      _print={{ display: 'none' }}
    >
      <chakra.div
        blockSize={compact ? { base: '14', lg: '16' } : '100%'}
        bg="bg"
        borderBlockEndWidth="1px"
        boxShadow={compact ? 'md' : undefined}
        pointerEvents="auto"
        transitionProperty="block-size, box-shadow"
        transitionDuration="moderate"
        transitionTimingFunction="out"
      >
        <Container
          display="flex"
          alignItems="center"
          gap={{ base: '2', lg: '10' }}
          blockSize="100%"
        >
          {children}
        </Container>
      </chakra.div>
      <OfflineBanner />
    </chakra.header>
  );
}
