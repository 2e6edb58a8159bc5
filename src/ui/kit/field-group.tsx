import { chakra } from '@chakra-ui/react';
import { useId, type ReactElement, type ReactNode } from 'react';
import { describedBy, FieldNotes, type Notes } from './field-notes.tsx';

interface FieldGroupProps extends Notes {
  label: ReactNode;
  hideLabel?: boolean;
  children: ReactNode;
}

/** Several controls under one name. With an `error`, a refused form sends the focus here. */
export function FieldGroup(props: FieldGroupProps): ReactElement {
  const { label, hideLabel, error, hint, children } = props;
  const id = useId();
  return (
    <chakra.fieldset
      tabIndex={error ? -1 : undefined}
      data-invalid={error ? true : undefined}
      aria-describedby={describedBy(id, props)}
      minInlineSize={0}
      borderRadius="sm"
      outlineColor="danger.solid"
      outlineOffset="6px"
    >
      <chakra.legend srOnly={hideLabel} textStyle="label" marginBlockEnd="2">
        {label}
      </chakra.legend>
      {children}
      <FieldNotes id={id} error={error} hint={hint} />
    </chakra.fieldset>
  );
}
