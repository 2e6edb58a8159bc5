import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeAside } from '#server/platform/backup-files/drafts.ts';
import { newFolder } from '#tests/support/backups.ts';

test('a write that fails leaves the previous file, and no draft or journal', async () => {
  const folder = await newFolder();
  const path = join(folder, 'shop.backup');
  await writeFile(path, 'last night');
  const writing = writeAside(path, async (draft) => {
    await writeFile(draft, 'half');
    await writeFile(`${draft}-journal`, '');
    throw new Error('The disk is full');
  });
  await expect(writing).rejects.toThrow('The disk is full');
  expect(await readdir(folder)).toEqual(['shop.backup']);
  expect(await readFile(path, 'utf8')).toBe('last night');
});
