import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { importPictureMessages } from '#domain/messages/import-pictures.ts';
import { useApi } from '#tests/support/api.ts';
import { newBox, png, zipOf } from '#tests/support/import-pictures.ts';

const api = useApi();
const messages = importPictureMessages.sending;
const red = await png('#c00000');
const pathsOf = (files) => files.map(({ path }) => path).sort();

/** A ZIP of one picture, whose entry in the table of contents is then altered. */
async function alteredZip(alter, name = 'a.png') {
  const zip = await zipOf({ [name]: red });
  alter(zip.subarray(zip.indexOf('PK\x01\x02')));
  return zip;
}

function zipNamed(rawName) {
  return alteredZip((entry) => {
    entry.writeUInt16LE(0, 8);
    rawName.copy(entry, 46);
  }, 'x'.repeat(rawName.length));
}

test('clutter is skipped, and a file sent again counts once', async () => {
  const box = newBox(api.dataDir);
  const clutter = { '__MACOSX/p/._a.png': red, 'p/Thumbs.db': red, '.DS_Store': red };
  const zip = await zipOf({ 'p/a.png': red, ...clutter });
  for (const [name, bytes] of Object.entries({ 'p.zip': zip, 'b.png': red, ...clutter })) {
    await box.add(name, bytes);
    await box.add(name, bytes);
  }
  expect([box.count, pathsOf(box.sent)]).toEqual([2, ['b.png', 'p/a.png']]);
  await box.dispose();
  expect(await readdir(api.dataDir)).not.toContain('box');
});

test.each(['cp850', 'win1252', 'utf8'])('an unflagged %s name keeps its accents', async (code) => {
  const box = newBox(api.dataDir);
  await box.add('p.zip', await zipNamed(iconv.encode('Été\\pâtée à chat.png', code)));
  expect(pathsOf(box.sent)).toEqual(['Été/pâtée à chat.png']);
});

test('a name never becomes a path', async () => {
  const box = newBox(api.dataDir);
  await box.add('../b.png', red);
  await box.add('../p.zip', await zipNamed(Buffer.from('../a.png')));
  expect(await Promise.all(box.sent.map((file) => file.read()))).toEqual([red, red]);
  expect((await readdir(api.dataDir)).filter((name) => /png|zip/.test(name))).toEqual([]);
});

test('a refused file is named with its cause, and leaves nothing', async () => {
  const box = newBox(api.dataDir, { files: 2, bytes: 10_000 });
  const refused = [
    [await alteredZip((entry) => entry.writeUInt16LE(1, 8)), 415, messages.protectedZip],
    [await alteredZip((entry) => entry.writeUInt16LE(14, 10)), 415, messages.unknownCompression],
    [(await zipOf({ 'a.png': red })).subarray(0, 60), 400, messages.brokenZip],
    [await zipOf({ 'a.txt': red }), 415, messages.emptyZip],
    [await zipOf({ 'a.png': red, 'b.png': red, 'c.png': red }), 413, messages.tooMany(2)],
    [await zipOf({ 'a.png': Buffer.alloc(10_001) }), 413, messages.tooHeavy(10_000)],
    [Buffer.from('Rar!\x1a\x07'), 415, messages.otherArchive],
    [Buffer.from('\0\0\0\x18ftypheic'), 415, 'Le format HEIC'],
    [Buffer.alloc(21 * 2 ** 20), 413, 'Cette image dépasse 20 Mo'],
  ];
  for (const [bytes, status, cause] of refused) {
    const message = expect.stringContaining(`« envoi » : ${cause}`);
    await expect(box.add('envoi', bytes)).rejects.toMatchObject({ status, message });
  }
  expect([box.count, await readdir(join(api.dataDir, 'box'))]).toEqual([0, []]);
});

test('an entry cannot outgrow the size that it declares', async () => {
  const box = newBox(api.dataDir);
  await box.add('p.zip', await alteredZip((entry) => entry.writeUInt32LE(5, 24)));
  await expect(box.sent[0].read()).rejects.toThrow('too many bytes');
});

test("the sheet's folder lends its picture folders, and a chosen one everything", async () => {
  const folder = join(api.dataDir, 'downloads');
  const files = {
    'a.png': red,
    'notes.txt': red,
    'Photos/chats/b.png': red,
    'vacances/1.png': red,
    'images.zip': await zipOf({ 'c.png': red }),
    'mariage.zip': await zipOf({ '2.png': red }),
  };
  for (const [path, bytes] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), bytes);
  }
  const box = newBox(api.dataDir);
  await box.addPath(folder);
  expect(box.count).toBe(5);
  await expect(box.addPath(join(folder, 'absent'))).rejects.toThrow(messages.unreadable);

  await writeFile(join(folder, 'photos-2.zip'), 'PK');
  await box.addFolder(folder);
  await box.addFolder(join(folder, 'absent'));
  expect(pathsOf(box.nearby)).toEqual(['Photos/chats/b.png', 'a.png', 'c.png']);
});
