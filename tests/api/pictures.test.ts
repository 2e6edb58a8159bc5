import { readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { beforeEach, describe, expect, test } from 'vitest';
import { MAX_UPLOAD_BYTES, pictureIdOf } from '#domain/shared/pictures.ts';
import { COPIES_FOLDER, createCopyCache } from '#server/platform/pictures/copy-cache.ts';
import { useApi } from '#tests/support/api.ts';
import { colorGap, drawPicture, pixelAt, plainPicture } from '#tests/support/pictures.ts';

const BLUE = '#1f5fa8';
const RED = '#c83214';
const CLEAR = '#00000000';
/** What lossy compression may move a channel by. */
const TOLERANCE = 6;

const api = useApi();
let admin;

beforeEach(async () => {
  admin = await api.admin();
});

async function upload(picture) {
  const { status, body } = await admin.upload(await picture);
  expect(status, body.message).toBe(200);
  return body.fileUrl;
}

const download = async (url) => (await api.get(url)).bytes;
const metadataOf = async (url) => sharp(await download(url)).metadata();
const bluePng = (width, height) => plainPicture(BLUE, width, height).png().toBuffer();

describe('uploads', () => {
  test.each(['jpeg', 'png', 'webp', 'avif', 'gif'])(
    '%s is known by its content',
    async (format) => {
      const bytes = await plainPicture(BLUE).toFormat(format).toBuffer();
      const { body } = await admin.upload(bytes, { filename: 'notes.txt', type: 'text/plain' });
      expect(colorGap(await pixelAt(await download(body.fileUrl), 9, 9), BLUE)).toBeLessThan(
        TOLERANCE,
      );
    },
  );

  test('a 12-megapixel photo is turned upright, capped and stripped', async () => {
    const sideways = await drawPicture(BLUE, 400, 300, [[RED, 0, 0, 100, 300]]);
    const photo = sharp(sideways)
      .resize(4000, 3000)
      .withMetadata({ orientation: 6 })
      .withExifMerge({ IFD0: { Artist: 'Sample' } })
      .jpeg();
    const master = await download(await upload(photo.toBuffer()));
    const { width, height, exif, icc, orientation } = await sharp(master).metadata();
    expect({ width, height, exif, icc, orientation }).toEqual({ width: 1800, height: 2400 });
    expect(colorGap(await pixelAt(master, 1700, 100), RED)).toBeLessThan(TOLERANCE);
    expect(colorGap(await pixelAt(master, 100, 2300), BLUE)).toBeLessThan(TOLERANCE);
  });

  test('large photos that come together each get their own answer, a damaged one included', async () => {
    const [blue, red] = await Promise.all(
      [BLUE, RED].map((color) => plainPicture(color, 1100, 1000).png().toBuffer()),
    );
    const [first, damaged, last] = await Promise.all(
      [blue, blue.subarray(0, blue.length / 2), red].map((bytes) => admin.upload(bytes)),
    );
    expect(damaged.status).toBe(400);
    for (const [{ body }, color] of [
      [first, BLUE],
      [last, RED],
    ]) {
      expect(colorGap(await pixelAt(await download(body.fileUrl), 9, 9), color)).toBeLessThan(
        TOLERANCE,
      );
    }
  });

  test('a wide-gamut photo keeps its colours in sRGB', async () => {
    const url = await upload(plainPicture(RED).withIccProfile('p3').png().toBuffer());
    expect((await metadataOf(url)).icc).toBeUndefined();
    expect(colorGap(await pixelAt(await download(url), 9, 9), RED)).toBeLessThan(TOLERANCE);
  });

  test('the same picture has one address', async () => {
    expect(await upload(bluePng())).toBe(await upload(bluePng()));
  });

  test('a refused file says why, and is not stored', async () => {
    const jpeg = await sharp(await drawPicture(BLUE, 900, 900, [[RED, 9, 9, 500, 500]]))
      .jpeg()
      .toBuffer();
    const png = await bluePng(900);
    const giant = Buffer.from(png);
    giant.writeUInt32BE(10_001, 16);
    giant.writeUInt32BE(10_000, 20);
    giant.writeUInt32BE(crc32(giant.subarray(12, 29)), 29);
    const refusals = [
      [Buffer.from('<?xml version="1.0"?><svg width="9" height="9"/>'), 415, 'SVG'],
      [await plainPicture(BLUE).tiff().toBuffer(), 415, 'TIFF'],
      [Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic'), 415, 'HEIC'],
      [Buffer.from('Bonjour'), 415, "n'est pas une image"],
      [jpeg.subarray(0, jpeg.length / 2), 400, 'incomplète'],
      [png.subarray(0, png.length / 2), 400, 'incomplète'],
      [Buffer.from('GIF89a, puis du texte'), 400, 'abîmée'],
      [giant, 413, '100 mégapixels'],
      [Buffer.concat([jpeg], MAX_UPLOAD_BYTES + 1), 413, '20 Mo'],
    ];
    for (const [bytes, status, cause] of refusals) {
      const answer = await admin.upload(bytes);
      expect([answer.status, answer.body.message]).toEqual([
        status,
        expect.stringContaining(cause),
      ]);
    }
    expect(await api.db.selectFrom('pictures').select('id').execute()).toEqual([]);
  });

  test('only an admin uploads, or asks for colours', async () => {
    for (const [client, status] of [
      [api, 401],
      [await api.customer(), 403],
    ]) {
      expect((await client.upload(await bluePng())).status).toBe(status);
      expect((await client.post('/api/utils/get_dominant_colors', { urls: [] })).status).toBe(
        status,
      );
    }
  });
});

describe('copies', () => {
  test('a width is rounded up to a served one, and never enlarges', async () => {
    const url = await upload(bluePng(1000, 500));
    for (const [asked, width] of [
      [1, 160],
      [320, 320],
      [321, 480],
      [961, 1000],
      [9999, 1000],
    ]) {
      expect(await metadataOf(`${url}?w=${asked}`)).toMatchObject({ width, height: width / 2 });
    }
    expect((await api.get(`${url}?w=160`)).headers).toMatchObject({
      'content-type': 'image/webp',
      'cache-control': 'public, max-age=31536000, immutable',
    });
    const kept = await readdir(join(api.dataDir, COPIES_FOLDER, pictureIdOf(url)));
    expect(kept.sort()).toEqual(['160.webp', '320.webp', '480.webp']);
  });

  test('WebP keeps transparency, and JPEG lays it on white', async () => {
    const url = await upload(drawPicture(CLEAR, 200, 200, [[RED, 80, 80, 40, 40]]));
    expect((await pixelAt(await download(`${url}?w=160`), 0, 0))[3]).toBe(0);
    const { bytes, headers } = await api.get(url.replace('.webp', '.jpg'));
    expect(headers['content-type']).toBe('image/jpeg');
    expect(await pixelAt(bytes, 0, 0)).toEqual([255, 255, 255, 255]);
  });

  test('a picture is still served when its cache is lost or cannot be written', async () => {
    const url = `${await upload(bluePng(400))}?w=160`;
    const first = await download(url);
    const cache = join(api.dataDir, COPIES_FOLDER);
    await rm(cache, { recursive: true });
    await writeFile(cache, 'a file where the folder should be');
    expect(await download(url)).toEqual(first);
  });

  test('a copy is made once, and a failed one is tried again', async () => {
    const cache = createCopyCache({ ...api.shop, warn: (error) => expect.fail(String(error)) });
    await expect(cache.get('id', 'copy', () => Promise.reject(new Error('fault')))).rejects.toThrow(
      'fault',
    );
    let made = 0;
    const get = () => cache.get('id', 'copy', () => Promise.resolve(Buffer.from([(made += 1)])));
    const copies = [...(await Promise.all([get(), get()])), await get()];
    expect(copies.map(([number]) => number)).toEqual([1, 1, 1]);
  });

  test('an unknown picture is 404, and a bad width 400', async () => {
    const url = await upload(bluePng());
    for (const wrong of [
      `/uploads/${'0'.repeat(32)}.webp`,
      url.replace('.webp', '.png'),
      '/uploads/x',
    ]) {
      const { status, headers } = await api.get(wrong);
      expect([status, String(headers['cache-control']).includes('immutable')]).toEqual([
        404,
        false,
      ]);
    }
    expect((await api.get(`${url}?w=0`)).status).toBe(400);
  });
});

describe('dominant colours', () => {
  const colorsOf = (urls) => admin.post('/api/utils/get_dominant_colors', { urls });

  test('each picture gives its subject, not its backdrop, in order', async () => {
    const subjects = [
      [RED, drawPicture('#ffffff', 400, 400, [[RED, 180, 180, 40, 40]])],
      [
        BLUE,
        drawPicture(CLEAR, 400, 400, [
          [BLUE, 0, 0, 90, 90],
          [RED, 200, 200, 50, 50],
        ]),
      ],
      ['#000000', drawPicture('#f1f0ec', 400, 400, [['#000000', 100, 100, 90, 90]])],
      ['#ffffff', plainPicture('#ffffff').png().toBuffer()],
      ['#ffffff', plainPicture(CLEAR).png().toBuffer()],
      ['#777777', plainPicture('#777777').toColourspace('b-w').jpeg().toBuffer()],
    ];
    const urls = await Promise.all(subjects.map(([, picture]) => upload(picture)));
    const { body } = await colorsOf(urls);
    for (const [index, [color]] of subjects.entries()) {
      expect(colorGap(body.dominant_colors[index], color), color).toBeLessThan(TOLERANCE);
    }
  });

  test('an upload is known by its path, in a whole URL too', async () => {
    const url = await upload(bluePng());
    const { body } = await colorsOf([url, `${api.origin}${url}?w=160`]);
    expect(body.dominant_colors).toEqual([body.dominant_colors[0], body.dominant_colors[0]]);
  });

  test('anything but an upload is refused by its rank', async () => {
    const url = await upload(bluePng());
    for (const other of [
      '',
      'http://',
      `${api.origin}/logo.png`,
      `/uploads/${'0'.repeat(32)}.webp`,
    ]) {
      const { status, body } = await colorsOf([url, other]);
      expect([status, Object.keys(body.fields)]).toEqual([400, ['urls.1']]);
    }
  });
});
