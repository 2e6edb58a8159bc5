import { defineRecipe } from '@chakra-ui/react';

export const menuItemRecipe = defineRecipe({
  base: {
    display: 'flex',
    alignItems: 'center',
    gap: '3',
    inlineSize: '100%',
    paddingInline: '3',
    borderRadius: 'lg',
    outlineOffset: '-2px',
    _icon: { color: 'brand.fg' },
    _hover: { bg: 'bg.subtle' },
    _currentPage: { bg: 'brand.subtle', color: 'brand.fg' },
  },
  variants: {
    size: {
      md: { minBlockSize: 'target', fontWeight: 'medium' },
      lg: { minBlockSize: '12', textStyle: 'heading' },
    },
  },
  defaultVariants: { size: 'md' },
});
