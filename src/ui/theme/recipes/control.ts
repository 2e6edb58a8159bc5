import { defineRecipe } from '@chakra-ui/react';

/** The box shared by inputs, text areas and selects. */
export const controlRecipe = defineRecipe({
  base: {
    display: 'block',
    inlineSize: '100%',
    minInlineSize: 0,
    minBlockSize: '12',
    paddingInline: '3.5',
    paddingBlock: '2.5',
    appearance: 'none',
    bg: 'bg.panel',
    borderWidth: '1px',
    borderColor: 'border.strong',
    borderRadius: 'lg',
    // Below 16 px, iOS zooms the page when the field takes the focus.
    fontSize: 'md',
    fontWeight: 'normal',
    transitionProperty: 'border-color, box-shadow',
    transitionDuration: 'fast',
    _focusVisible: { outlineOffset: '-1px', boxShadow: '0 0 0 5px {colors.brand.subtle}' },
    _invalid: {
      borderColor: 'danger.solid',
      outlineColor: 'danger.solid',
      _focusVisible: { boxShadow: '0 0 0 5px {colors.danger.subtle}' },
    },
    '&:is(:disabled, [readonly])': { bg: 'bg.subtle', borderColor: 'border' },
    _disabled: { color: 'fg.muted', cursor: 'not-allowed' },
  },
});
