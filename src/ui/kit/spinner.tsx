import { chakra } from '@chakra-ui/react';
import type { ReactElement } from 'react';

interface SpinnerProps {
  /** Announced to screen readers. Without it the spinner is decoration. */
  label?: string;
  size?: string;
}

export function Spinner({ label, size = '1.15em' }: SpinnerProps): ReactElement {
  return (
    <chakra.span role={label ? 'status' : undefined} display="inline-flex" flexShrink={0}>
      <chakra.span
        boxSize={size}
        border="2px solid currentColor"
        borderInlineEndColor="transparent"
        borderRadius="full"
        animation="spin 0.7s linear infinite"
      />
      {label && <chakra.span srOnly>{label}</chakra.span>}
    </chakra.span>
  );
}
