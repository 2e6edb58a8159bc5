import { chakra } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';
import { focusOnArrival } from '#ui/effects/focus-on-arrival.ts';

/** Each step replaces the button that led to it, so its heading takes the focus and is read out. */
export function StepHeading({ children }: { children: ReactNode }): ReactElement {
  return (
    <chakra.h2 ref={focusOnArrival} tabIndex={-1} outline="none" textStyle="heading">
      {children}
    </chakra.h2>
  );
}
