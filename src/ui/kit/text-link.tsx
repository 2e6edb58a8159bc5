import { chakra } from '@chakra-ui/react';
import { linkRecipe } from '#ui/theme/recipes/link.ts';
import { Anchor } from './anchor.tsx';

export const TextLink = chakra(Anchor, linkRecipe);
