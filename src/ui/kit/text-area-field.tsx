import { chakra } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { controlRecipe } from '#ui/theme/recipes/control.ts';
import { Field, type ControlProps } from './field.tsx';

const TextArea = chakra('textarea', controlRecipe);

export function TextAreaField(props: ControlProps<'textarea'>): ReactElement {
  const { label, hideLabel, optional, error, hint, onChange, ...native } = props;
  return (
    <Field {...{ label, hideLabel, optional, error, hint }}>
      {(wiring) => (
        <TextArea
          dir="auto"
          rows={4}
          onChange={(event) => {
            onChange(event.target.value);
          }}
          {...wiring}
          {...native}
        />
      )}
    </Field>
  );
}
