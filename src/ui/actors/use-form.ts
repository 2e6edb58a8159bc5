import type { Failure, FieldErrors } from '#domain/shared/failure.ts';
import type { FieldChange } from '#domain/shared/merge.ts';
import { formMachine, type FormDefinition, type FormValues } from '#machines/shared/form.ts';
import { useScreen } from './use-screen.ts';

export interface FieldBinding<Value> {
  name: string;
  value: Value;
  error: string | undefined;
  onChange: (value: Value) => void;
}

export interface FormView<Values extends FormValues> {
  values: Values;
  errors: FieldErrors;
  failure: Failure | undefined;
  /** What others changed while the form was open. */
  changes: FieldChange[];
  isSaved: boolean;
  isUnsaved: boolean;
  /** To spread on the kit's `Form`. */
  formProps: { busy: boolean; refusals: number; onSubmit: () => void };
  /** To spread on one of the kit's fields. */
  field: <Name extends keyof Values & string>(name: Name) => FieldBinding<Values[Name]>;
}

/** Runs the form machine on a definition, which is read once. */
export function useForm<Values extends FormValues, Result>(
  definition: FormDefinition<Values, Result>,
): FormView<Values> {
  const [snapshot, send] = useScreen(formMachine, { definition });
  const { errors, failure, changes, refusals } = snapshot.context;
  // The machine serves every form, and holds only the values of this one's definition.
  const values = snapshot.context.values as Values;
  return {
    values,
    errors,
    failure,
    changes,
    isSaved: snapshot.matches({ open: 'saved' }),
    isUnsaved: snapshot.hasTag('unsaved'),
    formProps: {
      busy: snapshot.hasTag('busy'),
      refusals,
      onSubmit: () => {
        send({ type: 'form.submitted' });
      },
    },
    field: (name) => ({
      name,
      value: values[name],
      error: errors[name],
      onChange: (value) => {
        send({ type: 'field.changed', name, value });
      },
    }),
  };
}
