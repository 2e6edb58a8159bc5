import { chakra, type HTMLChakraProps } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import type { Tone } from '#ui/theme/colors.ts';

const Pill = chakra('span', {
  base: {
    display: 'inline-flex',
    alignItems: 'center',
    gap: '1',
    paddingInline: '2.5',
    paddingBlock: '1',
    borderRadius: 'full',
    fontSize: 'xs',
    fontWeight: 'semibold',
    lineHeight: '1.25',
    whiteSpace: 'nowrap',
    _icon: { boxSize: '1.1em' },
  },
  variants: {
    variant: {
      soft: { bg: 'colorPalette.subtle', color: 'colorPalette.fg' },
      solid: { bg: 'colorPalette.solid', color: 'colorPalette.contrast' },
    },
  },
  defaultVariants: { variant: 'soft' },
});

interface BadgeProps extends HTMLChakraProps<'span'> {
  tone?: Tone;
  variant?: 'soft' | 'solid';
}

export function Badge({ tone = 'neutral', ...rest }: BadgeProps): ReactElement {
  return <Pill colorPalette={tone} {...rest} />;
}
