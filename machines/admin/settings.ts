import { adminSettingsMessages } from '#domain/messages/admin-settings.ts';
import { renamesOf } from '#domain/settings-categories.ts';
import { changesOf, checkValues, valuesOf, type SettingsValues } from '#domain/settings-form.ts';
import type { ShopSettings } from '#domain/settings.ts';
import { dataOf } from '#machines/shared/answers.ts';
import type { FormDefinition } from '#machines/shared/form.ts';
import type { Query } from '#machines/shared/request.ts';

/** The app's own copy dates from its start, and may have been changed elsewhere since. */
export const settingsQuery: Query<ShopSettings> = {
  key: 'settings',
  load: (api, signal) => dataOf(api.GET('/api/settings', { signal })),
};

export function settingsForm(settings: ShopSettings): FormDefinition<SettingsValues, ShopSettings> {
  return {
    initialValues: valuesOf(settings),
    check: checkValues,
    submit: (values, { api }) => {
      const changes = changesOf(values);
      const renames = changes.categories && { renamedCategories: renamesOf(values.categories) };
      return dataOf(api.PUT('/api/settings', { body: { ...changes, ...renames } }));
    },
    conclude: (saved, { applySettings, notify }) => {
      applySettings(saved);
      notify({ tone: 'success', text: adminSettingsMessages.saved });
    },
    valuesAfter: (_, saved) => valuesOf(saved),
  };
}
