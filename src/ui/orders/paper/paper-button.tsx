import { chakra } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { Button, type ButtonProps } from '#ui/kit/button.tsx';

export interface PaperButtonProps extends Pick<ButtonProps, 'icon' | 'loading' | 'onClick'> {
  name: string;
  hint?: string;
}

export function PaperButton({ name, hint, ...button }: PaperButtonProps): ReactElement {
  return (
    <Button
      variant="outline"
      justifyContent="start"
      textAlign="start"
      gap="3"
      paddingBlock="2"
      borderRadius="lg"
      {...button}
    >
      <span>
        {name}
        {hint && (
          <chakra.span display="block" textStyle="small" fontWeight="normal" color="fg.muted">
            {hint}
          </chakra.span>
        )}
      </span>
    </Button>
  );
}
