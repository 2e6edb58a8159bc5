import sharp from 'sharp';

const MASTER_EDGE = 2400;

// Each job keeps to one core, and decoded pixels are not kept afterwards.
sharp.concurrency(1);
sharp.cache(false);

/**
 * A picture as the database keeps it: an upright sRGB WebP with no metadata.
 * @typedef {{ bytes: Buffer, width: number, height: number }} Master
 */

/**
 * The size comes from the encoder: to measure a WebP, sharp makes room for all its pixels.
 * @param {Buffer} upload
 * @returns {Promise<Master>}
 */
export async function encodeMaster(upload) {
  // Some phones write JPEGs that decode well but raise a warning, so only errors are refused.
  const { data, info } = await sharp(upload, { failOn: 'error', autoOrient: true })
    .resize(MASTER_EDGE, MASTER_EDGE, { fit: 'inside', withoutEnlargement: true })
    .webp({ quality: 88, effort: 2 })
    .toBuffer({ resolveWithObject: true });
  return { bytes: data, width: info.width, height: info.height };
}
