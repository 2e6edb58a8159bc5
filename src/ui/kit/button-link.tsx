import { chakra } from '@chakra-ui/react';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import type { Tone } from '#ui/theme/colors.ts';
import { buttonRecipe } from '#ui/theme/recipes/button.ts';
import { Anchor } from './anchor.tsx';

const StyledLink = chakra(Anchor, buttonRecipe);

export interface ButtonLinkProps extends ComponentProps<typeof StyledLink> {
  tone?: Tone;
  icon?: ReactNode;
}

export function ButtonLink({ tone, icon, children, ...rest }: ButtonLinkProps): ReactElement {
  return (
    <StyledLink colorPalette={tone} {...rest}>
      {icon}
      {children}
    </StyledLink>
  );
}
