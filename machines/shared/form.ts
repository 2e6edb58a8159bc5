import { assign, fromPromise, setup } from 'xstate';
import { hasErrors, toFailure, type Failure, type FieldErrors } from '#domain/failure.ts';
import type { App } from '#machines/app.ts';

export type FormValues = Record<string, unknown>;

/** What tells one plain form from another. */
export interface FormDefinition<Values extends FormValues, Result = unknown> {
  initialValues: Values;
  check(values: Values): FieldErrors;
  submit(values: Values, app: App): Promise<Result>;
  /** Runs once the server has agreed: a notice, a navigation, an event for another actor. */
  conclude?(result: Result, app: App): void;
  /** What the fields hold after a success, when it is not what was typed. */
  valuesAfter?(values: Values, result: Result): Values;
}

interface FormInput {
  app: App;
  definition: FormDefinition<FormValues>;
}

interface FormContext extends FormInput {
  values: FormValues;
  errors: FieldErrors;
  failure?: Failure;
  /** Grows with each refused submit, so that the view moves the focus each time. */
  refusals: number;
}

type FormEvent =
  { type: 'field.changed'; name: string; value: unknown } | { type: 'form.submitted' };

export const formMachine = setup({
  types: {
    input: {} as FormInput,
    context: {} as FormContext,
    events: {} as FormEvent,
    tags: {} as 'busy' | 'unsaved',
  },
  actors: {
    submit: fromPromise<unknown, FormContext>(({ input }) =>
      input.definition.submit(input.values, input.app),
    ),
  },
  guards: {
    isValid: ({ context }) => !hasErrors(context.definition.check(context.values)),
  },
  actions: {
    keepField: assign(({ context }, { name, value }: { name: string; value: unknown }) => ({
      values: { ...context.values, [name]: value },
      errors: { ...context.errors, [name]: undefined },
    })),
    showErrors: assign(({ context }) => ({
      errors: context.definition.check(context.values),
      failure: undefined,
      refusals: context.refusals + 1,
    })),
    showFailure: assign(({ context }, { error }: { error: unknown }) => {
      const failure = toFailure(error);
      return { failure, errors: failure.fields, refusals: context.refusals + 1 };
    }),
    forgetErrors: assign({ errors: {}, failure: undefined }),
    resetValues: assign(({ context: { definition, values } }, { output }: { output: unknown }) => ({
      values: definition.valuesAfter?.(values, output) ?? values,
    })),
    conclude: ({ context }, { output }: { output: unknown }) =>
      context.definition.conclude?.(output, context.app),
  },
}).createMachine({
  id: 'form',
  description: "La saisie, la vérification et l'envoi, communs à tous les formulaires simples.",
  context: ({ input }) => ({
    ...input,
    values: input.definition.initialValues,
    errors: {},
    refusals: 0,
  }),
  initial: 'open',
  states: {
    open: {
      description: 'Les champs peuvent être modifiés.',
      initial: 'untouched',
      on: {
        'field.changed': {
          target: '.edited',
          actions: { type: 'keepField', params: ({ event }) => event },
        },
        'form.submitted': [
          {
            description: 'Tous les champs sont acceptables.',
            guard: 'isValid',
            target: 'submitting',
          },
          { target: '.invalid', actions: 'showErrors' },
        ],
      },
      states: {
        untouched: { description: "Rien n'a encore été saisi." },
        edited: { description: "La saisie n'est pas encore enregistrée.", tags: 'unsaved' },
        invalid: { description: 'Chaque champ refusé dit pourquoi.', tags: 'unsaved' },
        failed: { description: "L'envoi a échoué ; la saisie est conservée.", tags: 'unsaved' },
        saved: { description: 'Le serveur a accepté.' },
      },
    },
    submitting: {
      description: 'Le serveur doit répondre ; un second envoi est ignoré.',
      tags: 'busy',
      entry: 'forgetErrors',
      invoke: {
        id: 'submit',
        src: 'submit',
        input: ({ context }) => context,
        onDone: {
          target: 'open.saved',
          actions: [
            { type: 'resetValues', params: ({ event }) => event },
            { type: 'conclude', params: ({ event }) => event },
          ],
        },
        onError: {
          target: 'open.failed',
          actions: { type: 'showFailure', params: ({ event }) => event },
        },
      },
    },
  },
});
