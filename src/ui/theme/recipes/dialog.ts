import { defineRecipe } from '@chakra-ui/react';

export const dialogRecipe = defineRecipe({
  base: {
    flexDirection: 'column',
    bg: 'bg.panel',
    color: 'fg',
    boxShadow: 'lg',
    overflow: 'hidden',
    textAlign: 'start',
    whiteSpace: 'normal',
    _open: { display: 'flex' },
    // No tokens: before Safari 17.4 and Chrome 122, a backdrop inherits no variable.
    _backdrop: { bg: '#10254a8f', animation: 'fade-in 240ms' },
    _dark: { borderWidth: '1px', _backdrop: { bg: '#03060cb8' } },
  },
  variants: {
    shape: {
      box: {
        margin: 'auto',
        inlineSize: 'min(100% - 2rem, 30rem)',
        maxBlockSize: 'calc(100dvh - 2rem)',
        borderRadius: '2xl',
        animation: 'rise {durations.moderate} {easings.out}',
      },
      wide: {
        margin: 'auto',
        inlineSize: 'min(100% - 1rem, 56rem)',
        maxInlineSize: 'none',
        maxBlockSize: 'calc(100dvh - 1rem)',
        borderRadius: '2xl',
        animation: 'rise {durations.moderate} {easings.out}',
      },
      sheet: {
        marginBlockStart: { base: 'auto', md: '3' },
        marginInlineStart: 'auto',
        marginInlineEnd: { md: '3' },
        inlineSize: { base: '100%', md: 'md' },
        maxInlineSize: 'none',
        blockSize: { md: 'calc(100dvh - 1.5rem)' },
        maxBlockSize: { base: '90dvh', md: 'none' },
        borderStartStartRadius: '2xl',
        borderStartEndRadius: '2xl',
        borderEndStartRadius: { md: '2xl' },
        borderEndEndRadius: { md: '2xl' },
        animation: {
          base: 'slide-up {durations.slow} {easings.out}',
          md: 'rise {durations.moderate} {easings.out}',
        },
      },
    },
  },
  defaultVariants: { shape: 'box' },
});
