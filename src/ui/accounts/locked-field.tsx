import { Pencil } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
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
            // A phone opens its keyboard only for a field that is editable when it takes the focus.
            flushSync(toggle);
            if (!isOpen) input.current?.focus();
          }}
        />
      }
    />
  );
}
