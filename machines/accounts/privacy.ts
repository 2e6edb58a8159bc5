import type { PersonalData } from '#api/schema.d.ts';
import { isBlank } from '#domain/shared/text.ts';
import { phrase } from '#domain/texts/texts.ts';
import { dataOf } from '#machines/shared/answers.ts';
import type { Command } from '#machines/shared/command.ts';
import type { FormDefinition } from '#machines/shared/form.ts';

export const downloadPersonalData: Command<PersonalData> = {
  run: ({ api }) => dataOf(api.GET('/api/users/profile/data')),
  conclude: (data, { files, texts }) => {
    const content = new Blob([JSON.stringify(data, null, 2)], { type: 'application/json' });
    files.save(texts.account.privacy.fileName, content);
  },
};

export const accountDeletionForm: FormDefinition<Record<'currentPassword', string>> = {
  initialValues: { currentPassword: '' },
  check: ({ currentPassword }) => ({
    currentPassword: isBlank(currentPassword) ? phrase('validation.passwordRequired') : undefined,
  }),
  // Not in `conclude`: the device must forget the account even if the dialog is closed meanwhile.
  submit: async (body, { api, actors, notify, texts }) => {
    await dataOf(api.DELETE('/api/users/profile', { body }));
    actors.auth.send({ type: 'signOut.requested' });
    notify({ tone: 'success', text: texts.account.privacy.deleted });
  },
};
