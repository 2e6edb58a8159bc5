import { chakra } from '@chakra-ui/react';
import { Eye, EyeOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { kitMessages } from '#domain/messages/kit.ts';
import { useReveal } from '#ui/effects/use-reveal.ts';
import { Button } from './button.tsx';
import { TextField, type TextFieldProps } from './text-field.tsx';

export function PasswordField(props: Omit<TextFieldProps, 'type' | 'end'>): ReactElement {
  const { revealed, toggle } = useReveal();
  return (
    <TextField
      type={revealed ? 'text' : 'password'}
      dir="ltr"
      autoCapitalize="none"
      autoCorrect="off"
      spellCheck={false}
      end={
        <Button
          variant="ghost"
          size="icon"
          borderRadius="lg"
          icon={revealed ? <EyeOff /> : <Eye />}
          onClick={toggle}
        >
          <chakra.span srOnly>
            {revealed ? kitMessages.hidePassword : kitMessages.showPassword}
          </chakra.span>
        </Button>
      }
      {...props}
    />
  );
}
