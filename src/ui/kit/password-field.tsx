import { chakra } from '@chakra-ui/react';
import { Eye, EyeOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '#ui/actors/app-context.ts';
import { useReveal } from '#ui/effects/use-reveal.ts';
import { Button } from './button.tsx';
import { TextField, type TextFieldProps } from './text-field.tsx';

export function PasswordField(props: Omit<TextFieldProps, 'type' | 'end'>): ReactElement {
  const texts = useTexts();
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
            {revealed ? texts.kit.hidePassword : texts.kit.showPassword}
          </chakra.span>
        </Button>
      }
      {...props}
    />
  );
}
