import { open } from 'node:fs/promises';
import pLimit from 'p-limit';
import { backupFileName } from '#domain/settings/backup-name.ts';
import { withDraft } from '#server/platform/backup-files/drafts.ts';
import { openBackupFolder } from '#server/platform/backup-files/folder.ts';
import { Bytes } from '#server/platform/http/answers.ts';
import type { Handlers } from '#server/platform/http/handler.ts';
import type { Shop } from '#server/platform/shop.ts';
import { draftBackup } from './write.ts';

async function prepareDownload({ db, dataDir, now }: Shop): Promise<Bytes> {
  const folder = await openBackupFolder(dataDir);
  return withDraft(folder, async (draft) => {
    await draftBackup(db, draft);
    // An open file outlives its name, so nothing stays behind however the download ends.
    const file = await open(draft);
    const { size } = await file.stat();
    return new Bytes(file.createReadStream(), {
      'content-type': 'application/octet-stream',
      'content-length': String(size),
      'content-disposition': `attachment; filename="${backupFileName(now())}"`,
    });
  });
}

export function backupHandlers(shop: Shop): Handlers<'downloadBackup'> {
  const inTurn = pLimit(1);
  return { downloadBackup: () => inTurn(prepareDownload, shop) };
}
