import { PICTURE_WIDTHS, pictureIdOf } from '#domain/shared/pictures.ts';
import { phrase } from '#domain/texts/texts.ts';
import type { Db } from '../db/tables.ts';
import { Bytes } from '../http/answers.ts';
import type { Handlers } from '../http/handler.ts';
import { invalid, notFound } from '../http/refusals.ts';
import type { Shop } from '../shop.ts';
import { createCopyCache } from './copy-cache.ts';
import { colorOfMaster, makeCopy, type CopyFormat } from './imaging.ts';
import { readMaster, readMasterWidth, storePicture } from './store.ts';
import { readUpload } from './upload.ts';

const CONTENT_TYPES: Record<CopyFormat, string> = { webp: 'image/webp', jpg: 'image/jpeg' };
const KEEP_FOR_EVER = 'public, max-age=31536000, immutable';
/** Lets a bare path be parsed like a whole URL. Only the path is ever looked at. */
const ANY_ORIGIN = 'http://shop.invalid';

/** Few widths are served, so that the copies of a picture stay few. */
function servedWidth(asked: number | undefined, masterWidth: number): number {
  if (asked === undefined) return masterWidth;
  const step = PICTURE_WIDTHS.find((width) => width >= asked) ?? Math.max(...PICTURE_WIDTHS);
  return Math.min(step, masterWidth);
}

async function colorOfUpload(db: Db, url: string, index: number): Promise<string> {
  const path = URL.canParse(url, ANY_ORIGIN) ? new URL(url, ANY_ORIGIN).pathname : '';
  const id = pictureIdOf(path);
  const master = id === undefined ? undefined : await readMaster(db, id);
  if (!master) throw invalid({ [`urls.${index}`]: phrase('catalogue.picture.notAnUpload') });
  return colorOfMaster(master);
}

export function pictureHandlers(
  shop: Shop,
): Handlers<'uploadPicture' | 'getDominantColors' | 'getPicture'> {
  const { db, now } = shop;
  const copies = createCopyCache(shop);

  return {
    async uploadPicture({ readFile }) {
      const master = await readUpload((await readFile()).bytes);
      return { fileUrl: await storePicture(db, master, { createdAt: now() }) };
    },

    async getDominantColors({ body }) {
      const colors: string[] = [];
      for (const [index, url] of body.urls.entries())
        colors.push(await colorOfUpload(db, url, index));
      return { dominant_colors: colors };
    },

    async getPicture({ params, query }) {
      const id = pictureIdOf(`/uploads/${params.file}`);
      const masterWidth = id === undefined ? undefined : await readMasterWidth(db, id);
      if (id === undefined || masterWidth === undefined)
        throw notFound(phrase('catalogue.picture.notFound'));

      const format = params.file.endsWith('.jpg') ? 'jpg' : 'webp';
      const width = servedWidth(query.w, masterWidth);
      const loadMaster = async (): Promise<Buffer> => {
        const master = await readMaster(db, id);
        if (!master) throw notFound(phrase('catalogue.picture.notFound'));
        return master;
      };
      const content =
        format === 'webp' && width === masterWidth
          ? await loadMaster()
          : await copies.get(id, `${width}.${format}`, () => makeCopy(loadMaster, width, format));
      return new Bytes(content, {
        'content-type': CONTENT_TYPES[format],
        'cache-control': KEEP_FOR_EVER,
        etag: `W/"${id}-${width}.${format}"`,
      });
    },
  };
}
