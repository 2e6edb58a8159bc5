import { chakra } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';
import { IsShownContext } from '#ui/effects/use-kept-screen.ts';

/** Both ways hide it from the keyboard and from screen readers. The second keeps its layout. */
const Wings = chakra('div', {
  base: {
    '&[data-away]': {
      display: 'none',
      '@supports (content-visibility: hidden)': { display: 'block', contentVisibility: 'hidden' },
    },
  },
});

interface KeptScreenProps {
  isShown: boolean;
  children: ReactNode;
}

/** A screen that waits out of sight, so that coming back to it has little to draw. */
export function KeptScreen({ isShown, children }: KeptScreenProps): ReactElement {
  return (
    <Wings data-away={isShown ? undefined : ''}>
      <IsShownContext value={isShown}>{children}</IsShownContext>
    </Wings>
  );
}
