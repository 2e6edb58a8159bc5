import { defineRecipe, type RecipeVariantProps } from '@chakra-ui/react';

export const buttonRecipe = defineRecipe({
  base: {
    display: 'inline-flex',
    alignItems: 'center',
    justifyContent: 'center',
    gap: '2',
    position: 'relative',
    flexShrink: 0,
    minInlineSize: 'target',
    maxInlineSize: '100%',
    paddingBlock: '1.5',
    // Transparent, but drawn when the system forces its own colours.
    border: '1.5px solid transparent',
    borderRadius: 'full',
    fontWeight: 'semibold',
    lineHeight: '1.2',
    textAlign: 'center',
    userSelect: 'none',
    transitionProperty: 'background, border-color, color, scale',
    transitionDuration: 'fast',
    _active: { scale: '0.97' },
    _icon: { inlineSize: '1.2em', blockSize: '1.2em' },
    _disabled: { opacity: 0.5, cursor: 'not-allowed' },
    '&[aria-disabled][data-loading]': { opacity: 0.85, cursor: 'progress' },
  },
  variants: {
    variant: {
      solid: {
        colorPalette: 'brand',
        bg: 'colorPalette.solid',
        color: 'colorPalette.contrast',
        _hover: { bg: 'colorPalette.hover' },
      },
      soft: {
        colorPalette: 'brand',
        bg: 'colorPalette.subtle',
        color: 'colorPalette.fg',
        _hover: { borderColor: 'colorPalette.solid' },
      },
      outline: {
        colorPalette: 'neutral',
        bg: 'bg.panel',
        color: 'colorPalette.fg',
        borderColor: 'colorPalette.muted',
        _hover: { borderColor: 'colorPalette.solid' },
        '&:is([aria-pressed=true], [aria-expanded=true])': {
          bg: 'brand.subtle',
          color: 'brand.fg',
          borderColor: 'brand.solid',
        },
      },
      ghost: {
        colorPalette: 'neutral',
        color: 'colorPalette.fg',
        _hover: { bg: 'colorPalette.subtle' },
        _expanded: { bg: 'colorPalette.subtle' },
      },
    },
    size: {
      sm: { minBlockSize: 'target', paddingInline: '4', fontSize: 'sm' },
      md: { minBlockSize: '12', paddingInline: '5', fontSize: 'md' },
      lg: { minBlockSize: '14', paddingInline: '7', fontSize: '1.0625rem' },
      icon: { blockSize: 'target', inlineSize: 'target', fontSize: 'lg' },
    },
  },
  defaultVariants: { variant: 'solid', size: 'md' },
});

export type ButtonVariants = RecipeVariantProps<typeof buttonRecipe>;
