import { chakra } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';

const Chip = chakra('label', {
  base: {
    position: 'relative',
    display: 'inline-flex',
    alignItems: 'center',
    justifyContent: 'center',
    gap: '2',
    minBlockSize: 'target',
    minInlineSize: 'target',
    paddingInline: '4',
    paddingBlock: '1.5',
    bg: 'bg.panel',
    border: '1.5px solid {colors.neutral.muted}',
    borderRadius: 'full',
    textStyle: 'label',
    overflowWrap: 'anywhere',
    transitionProperty: 'background, border-color, color',
    transitionDuration: 'fast',
    '& input': { position: 'absolute', inset: 0, boxSize: '100%', opacity: 0, cursor: 'pointer' },
    '&:has(:enabled:hover)': { borderColor: 'brand.solid' },
    '&:has(:checked)': {
      bg: 'brand.solid',
      borderColor: 'brand.solid',
      color: 'brand.contrast',
      _highContrast: { borderWidth: '4px' },
    },
    '&:has(:focus-visible)': { outline: '2px solid {colors.brand.solid}', outlineOffset: '2px' },
    '&:has(:disabled)': { opacity: 0.55, borderStyle: 'dashed' },
  },
});

interface ChoiceChipProps {
  type?: 'radio' | 'checkbox';
  name: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
  children: ReactNode;
}

/** A native radio or checkbox drawn as a pill. It belongs in a `FieldGroup`. */
export function ChoiceChip({ children, onChange, ...native }: ChoiceChipProps): ReactElement {
  return (
    <Chip>
      <input
        type="radio"
        onChange={(event) => {
          onChange(event.target.checked);
        }}
        {...native}
      />
      {children}
    </Chip>
  );
}
