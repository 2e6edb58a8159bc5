import { chakra } from '@chakra-ui/react';

/** The centred column that the header, the footer and every page share. */
export const Container = chakra('div', {
  base: { inlineSize: '100%', marginInline: 'auto', paddingInline: 'gutter' },
  variants: {
    measure: {
      wide: { maxInlineSize: 'page' },
      medium: { maxInlineSize: '4xl' },
      narrow: { maxInlineSize: 'xl' },
    },
  },
  defaultVariants: { measure: 'wide' },
});
