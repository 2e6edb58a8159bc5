import { chakra } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';

const Frame = chakra('label', {
  base: {
    position: 'relative',
    display: 'block',
    padding: '3px',
    border: '2px solid transparent',
    transition: 'border-color {durations.fast}',
    '& input': { position: 'absolute', inset: 0, boxSize: '100%', opacity: 0, cursor: 'pointer' },
    _hover: { borderColor: 'brand.muted' },
    '&:has(:checked)': {
      borderColor: 'brand.solid',
      _highContrast: { borderStyle: 'double', borderWidth: '4px' },
    },
    '&:has(:focus-visible)': { outline: '2px solid {colors.brand.solid}', outlineOffset: '2px' },
  },
});

interface VisualChoiceProps {
  name: string;
  label: string;
  checked: boolean;
  onChange: () => void;
  radius: 'full' | 'xl';
  children: ReactNode;
}

/** A native radio drawn as a ring around a swatch or a thumbnail. */
export function VisualChoice(props: VisualChoiceProps): ReactElement {
  const { label, radius, children, ...native } = props;
  return (
    <Frame borderRadius={radius}>
      {children}
      <input type="radio" aria-label={label} {...native} />
    </Frame>
  );
}
