import type { PersonalData } from '#api/schema.d.ts';
import { accountMessages } from '#domain/messages/account.ts';
import { validationMessages } from '#domain/messages/validation.ts';
import { isBlank } from '#domain/shared/text.ts';
import { dataOf } from '#machines/shared/answers.ts';
import type { Command } from '#machines/shared/command.ts';
import type { FormDefinition } from '#machines/shared/form.ts';

const messages = accountMessages.privacy;

export const downloadPersonalData: Command<PersonalData> = {
  run: ({ api }) => dataOf(api.GET('/api/users/profile/data')),
  conclude: (data, { files }) => {
    const content = new Blob([JSON.stringify(data, null, 2)], { type: 'application/json' });
    files.save(messages.fileName, content);
  },
};

export const accountDeletionForm: FormDefinition<Record<'currentPassword', string>> = {
  initialValues: { currentPassword: '' },
  check: ({ currentPassword }) => ({
    currentPassword: isBlank(currentPassword) ? validationMessages.passwordRequired : undefined,
  }),
  // Not in `conclude`: the device must forget the account even if the dialog is closed meanwhile.
  submit: async (body, { api, actors, notify }) => {
    await dataOf(api.DELETE('/api/users/profile', { body }));
    actors.auth.send({ type: 'signOut.requested' });
    notify({ tone: 'success', text: messages.deleted });
  },
};
