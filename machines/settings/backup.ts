import { backupMessages } from '#domain/messages/backup.ts';
import { backupFileName } from '#domain/settings/backup-name.ts';
import { dataOf } from '#machines/shared/answers.ts';
import type { Command } from '#machines/shared/command.ts';

export const downloadBackup: Command<Blob> = {
  run: ({ api }) => dataOf(api.GET('/api/backup', { parseAs: 'blob' })),
  conclude: (backup, { clock, files, notify }) => {
    files.save(backupFileName(clock.now()), backup);
    notify({ tone: 'success', text: backupMessages.panel.done });
  },
};
