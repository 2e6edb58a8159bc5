import { chakra } from '@chakra-ui/react';
import { useId, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { describedBy, FieldNotes, type Notes } from './field-notes.tsx';

type Replaced = 'value' | 'onChange' | 'checked' | 'type' | 'size' | 'color' | 'width' | 'height';

interface CheckboxFieldProps extends Notes, Omit<ComponentProps<'input'>, Replaced> {
  name: string;
  label: ReactNode;
  value: boolean;
  onChange: (value: boolean) => void;
}

export function CheckboxField(props: CheckboxFieldProps): ReactElement {
  const { label, value, error, hint, onChange, ...native } = props;
  const id = useId();
  return (
    <div>
      <chakra.label
        display="flex"
        alignItems="center"
        gap="3"
        inlineSize="fit"
        minBlockSize="target"
        minInlineSize="target"
        fontWeight="medium"
        cursor="pointer"
      >
        <chakra.input
          type="checkbox"
          checked={value}
          aria-invalid={error ? true : undefined}
          aria-describedby={describedBy(id, props)}
          boxSize="1.375rem"
          flexShrink={0}
          cursor="inherit"
          onChange={(event) => {
            onChange(event.target.checked);
          }}
          {...native}
        />
        <span>{label}</span>
      </chakra.label>
      <chakra.div paddingInlineStart="2.125rem" marginBlockStart="-3" _empty={{ display: 'none' }}>
        <FieldNotes id={id} error={error} hint={hint} />
      </chakra.div>
    </div>
  );
}
