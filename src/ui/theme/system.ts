import { createSystem, defaultBaseConfig, type SystemContext } from '@chakra-ui/react';
import { colors, shadows } from './colors.ts';
import { globalCss, keyframes } from './global-css.ts';
import { memoized } from './memoized.ts';
import { textStyles } from './text-styles.ts';
import { breakpoints, tokens } from './tokens.ts';

/**
 * Recipes are not registered here: each is bound to its element in the kit, which types its
 * variants without code generation and ships it only with the screens that use it.
 */
export function createShopSystem(): SystemContext {
  return memoized(
    createSystem(defaultBaseConfig, {
      preflight: true,
      globalCss,
      theme: { breakpoints, keyframes, tokens, semanticTokens: { colors, shadows }, textStyles },
    }),
  );
}
