import pLimit from 'p-limit';
import sharp from 'sharp';

const MASTER_EDGE = 2400;
const SAMPLE_EDGE = 128;

// Sharp works on Node's four pool threads, which files and password hashing need too. So one upload
// and one small job run at a time, each on one core, and decoded pixels are not kept afterwards.
const uploadTurn = pLimit(1);
const copyTurn = pLimit(1);
sharp.concurrency(1);
sharp.cache(false);

/** A picture as the database keeps it: an upright sRGB WebP with no metadata. */
export interface Master {
  bytes: Buffer;
  width: number;
  height: number;
}

export type CopyFormat = 'webp' | 'jpg';

/** Reads the header alone, so it is quick whatever size the picture claims. */
export async function measure(bytes: Buffer): Promise<{ width: number; height: number }> {
  const { width, height } = await sharp(bytes, {
    limitInputPixels: false,
    failOn: 'error',
  }).metadata();
  return { width, height };
}

export function makeMaster(upload: Buffer): Promise<Master> {
  return uploadTurn(async () => {
    // Some phones write JPEGs that decode well but raise a warning, so only errors are refused.
    const { data, info } = await sharp(upload, { failOn: 'error', autoOrient: true })
      .resize(MASTER_EDGE, MASTER_EDGE, { fit: 'inside', withoutEnlargement: true })
      .webp({ quality: 88, effort: 2 })
      .toBuffer({ resolveWithObject: true });
    return { bytes: data, width: info.width, height: info.height };
  });
}

/** The master is loaded only when its turn comes, so a long queue holds no picture in memory. */
export function makeCopy(
  loadMaster: () => Promise<Buffer>,
  width: number,
  format: CopyFormat,
): Promise<Buffer> {
  return copyTurn(async () => {
    const resized = sharp(await loadMaster()).resize({ width, withoutEnlargement: true });
    const encoded =
      format === 'jpg'
        ? resized.flatten({ background: '#ffffff' }).jpeg({ quality: 82, progressive: true })
        : resized.webp({ quality: 78, effort: 3 });
    return encoded.toBuffer();
  });
}

/** A small grid of RGBA pixels, picked and not blended, so that an edge invents no colour. */
export function samplePixels(master: Buffer): Promise<Buffer> {
  return copyTurn(() =>
    sharp(master)
      .resize(SAMPLE_EDGE, SAMPLE_EDGE, { fit: 'fill', kernel: 'nearest' })
      .ensureAlpha()
      .raw()
      .toBuffer(),
  );
}
