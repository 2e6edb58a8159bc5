import { chakra, type HTMLChakraProps } from '@chakra-ui/react';
import type { MouseEvent, ReactElement, ReactNode, Ref } from 'react';
import type { Tone } from '#ui/theme/colors.ts';
import { buttonRecipe, type ButtonVariants } from '#ui/theme/recipes/button.ts';
import { Spinner } from './spinner.tsx';

const StyledButton = chakra('button', buttonRecipe);

export interface ButtonProps extends HTMLChakraProps<'button', ButtonVariants> {
  tone?: Tone;
  icon?: ReactNode;
  /** Shows a spinner and ignores presses. Unlike `disabled`, it keeps the keyboard's focus. */
  loading?: boolean;
  ref?: Ref<HTMLButtonElement>;
}

function ignore(event: MouseEvent): void {
  event.preventDefault();
}

export function Button({ tone, icon, loading, children, ...rest }: ButtonProps): ReactElement {
  const busy = loading && { 'aria-disabled': true, 'data-loading': '', onClick: ignore };
  return (
    <StyledButton type="button" colorPalette={tone} {...rest} {...busy}>
      {loading ? <Spinner /> : icon}
      {children}
    </StyledButton>
  );
}
