import { chakra } from '@chakra-ui/react';
import { useId, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { useTexts } from '#ui/actors/app-context.ts';
import { describedBy, FieldNotes, type Notes } from './field-notes.tsx';

interface Labelling extends Notes {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  /** Says beside the label that the field may stay blank. */
  optional?: boolean;
}

type Replaced = 'value' | 'onChange' | 'children' | 'id' | 'size' | 'color' | 'width' | 'height';

/** A labelled control that holds a string, with the native attributes of its element. */
export type ControlProps<Tag extends 'input' | 'select' | 'textarea'> = Labelling &
  Omit<ComponentProps<Tag>, Replaced> & {
    name: string;
    value: string;
    onChange: (value: string) => void;
  };

interface Wiring {
  id: string;
  'aria-invalid': true | undefined;
  'aria-describedby': string | undefined;
}

interface FieldProps extends Labelling {
  /** Drawn over the end of the control: a unit, an icon or a button. */
  end?: ReactNode;
  children: (wiring: Wiring) => ReactNode;
}

/** Ties a label, an error and a hint to any control. */
export function Field(props: FieldProps): ReactElement {
  const texts = useTexts();
  const { label, hideLabel, optional, error, hint, end, children } = props;
  const id = useId();
  return (
    <chakra.div minInlineSize={0} position="relative">
      <chakra.label
        htmlFor={id}
        srOnly={hideLabel}
        display="block"
        textStyle="label"
        marginBlockEnd="1.5"
      >
        {label}
        {optional && (
          <chakra.span color="fg.muted" fontWeight="normal">
            {` (${texts.kit.optional})`}
          </chakra.span>
        )}
      </chakra.label>
      <chakra.div position="relative">
        {children({
          id,
          'aria-invalid': error ? true : undefined,
          'aria-describedby': describedBy(id, props),
        })}
        {end && (
          <chakra.div
            position="absolute"
            insetBlock="0"
            insetInlineEnd="0.5"
            display="grid"
            placeItems="center"
            minInlineSize="target"
            color="fg.muted"
            pointerEvents="none"
            css={{ '& button': { pointerEvents: 'auto' } }}
          >
            {end}
          </chakra.div>
        )}
      </chakra.div>
      <FieldNotes id={id} error={error} hint={hint} />
    </chakra.div>
  );
}
