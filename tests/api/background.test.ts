import sharp from 'sharp';
import { expect, test } from 'vitest';
import { hashPassword, isPasswordOf } from '#server/accounts/passwords.ts';
import { useApi } from '#tests/support/api.ts';
import { plainPicture } from '#tests/support/pictures.ts';

const api = useApi();

test('a photo that is encoded in another process is stored, or refused if it is cut short', async () => {
  const admin = await api.admin();
  const photo = await plainPicture('red', 3000, 400).jpeg().toBuffer();

  const cut = await admin.upload(photo.subarray(0, photo.length / 2));
  expect([cut.status, cut.body.code]).toEqual([400, 'damaged_picture']);
  const { bytes } = await api.get((await admin.upload(photo)).body.fileUrl);
  expect(await sharp(bytes).metadata()).toMatchObject({ format: 'webp', width: 2400, height: 320 });
});

test('a damaged hash fails its own check, and not those that wait behind it', async () => {
  const stored = await hashPassword('Croquette7');
  const checks = ['damaged', stored].map((one) => isPasswordOf(one, 'Croquette7'));
  expect(await Promise.allSettled(checks)).toMatchObject([{ status: 'rejected' }, { value: true }]);
});
