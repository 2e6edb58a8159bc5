import { Pencil } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { useDisclosure } from '#ui/actors/use-disclosure.ts';
import { IconButton } from '#ui/kit/icon-button.tsx';
import { TextField, type TextFieldProps } from '#ui/kit/text-field.tsx';

type LockedFieldProps = Omit<TextFieldProps, 'end' | 'readOnly'> & { toggleLabel: string };

/** Read-only until its pencil is pressed, so that a stray touch or an autofill changes nothing. */
export function LockedField({ toggleLabel, ...field }: LockedFieldProps): ReactElement {
  const { isOpen, toggle } = useDisclosure();
  const input = useRef<HTMLInputElement>(null);
  return (
    <TextField
      {...field}
      ref={input}
      readOnly={!isOpen}
      end={
        <IconButton
          label={toggleLabel}
          icon={<Pencil />}
          aria-pressed={isOpen}
          color={isOpen ? 'brand.fg' : undefined}
          borderRadius="lg"
          onClick={() => {
            toggle();
            if (!isOpen) input.current?.focus();
          }}
        />
      }
    />
  );
}
