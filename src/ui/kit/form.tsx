import { chakra, type HTMLChakraProps } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { useRefusalFocus } from '#ui/effects/use-refusal-focus.ts';
import { Alert } from './alert.tsx';

interface FormProps extends Omit<HTMLChakraProps<'form'>, 'onSubmit'> {
  onSubmit: () => void;
  busy?: boolean;
  /** How many submits were refused so far. Each new one moves the focus to its cause. */
  refusals?: number;
  /** A failure that belongs to no field, shown above them. */
  error?: string | null;
}

export function Form(props: FormProps): ReactElement {
  const { onSubmit, busy = false, refusals = 0, error, children, ...rest } = props;
  const ref = useRefusalFocus(refusals);
  return (
    <chakra.form
      ref={ref}
      noValidate
      aria-busy={busy}
      display="flex"
      flexDirection="column"
      gap="5"
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) onSubmit();
      }}
      {...rest}
    >
      {error && <Alert tone="danger">{error}</Alert>}
      {children}
    </chakra.form>
  );
}
