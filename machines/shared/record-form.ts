import { mergeFields, type Merged } from '#domain/shared/merge.ts';
import type { App } from '#machines/app.ts';
import { unlessLost } from './answers.ts';
import type { FormDefinition, FormValues } from './form.ts';

/** A form's values, with the record as it was last read. A write sends that record's version. */
export type Editing<Fields, Stored> = Fields & { saved: Stored };

interface Merging<Values, Stored> {
  /** Lays the typing over the record as it is now. */
  merge(values: Values, latest: Stored): Merged<Values>;
  /** Whether the values hold anything that their record does not. */
  isEdited(values: Values): boolean;
}

interface RecordCalls<Values, Stored> {
  read(app: App): Promise<Stored>;
  write(values: Values, app: App): Promise<Stored>;
}

/** How a form saves a record that others may change meanwhile. */
export function savesRecord<Values extends FormValues, Stored>(
  record: RecordCalls<Values, Stored> & Merging<Values, Stored>,
): Pick<FormDefinition<Values, Stored>, 'submit' | 'rebase'> {
  return {
    submit: (values, app) =>
      unlessLost(record.write(values, app), async () => {
        const latest = await record.read(app);
        return record.isEdited(record.merge(values, latest).value) ? undefined : latest;
      }),
    rebase: async (values, app) => record.merge(values, await record.read(app)),
  };
}

/** For a record of plain fields. `tidy` gives them as the server would store them. */
export function fieldByField<
  Key extends string,
  Fields extends Record<Key, string | boolean>,
  Stored extends Partial<Fields>,
>(
  labels: Record<Key, string>,
  tidy: (fields: Fields | Stored) => Fields,
): Merging<Editing<Fields, Stored>, Stored> {
  return {
    merge(values, latest) {
      const versions = { before: tidy(values.saved), theirs: tidy(latest), mine: tidy(values) };
      const { value, changes } = mergeFields(labels, versions);
      return { value: { ...values, ...value, saved: latest }, changes };
    },
    isEdited: (values) => JSON.stringify(tidy(values)) !== JSON.stringify(tidy(values.saved)),
  };
}
