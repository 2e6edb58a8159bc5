import type { Handlers } from '../http/handler.ts';
import type { Shop } from '../shop.ts';
import { changeSettings, readSettingsInput } from './change.ts';
import { readSettings } from './store.ts';

export function settingsHandlers({ db }: Shop): Handlers<'getSettings' | 'updateSettings'> {
  return {
    getSettings: () => readSettings(db),

    async updateSettings({ body }) {
      const changes = readSettingsInput(body);
      return db
        .transaction()
        .execute((trx) => changeSettings(trx, changes, body.renamedCategories));
    },
  };
}
