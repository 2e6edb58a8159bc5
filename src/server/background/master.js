import sharp from 'sharp';

const MASTER_EDGE = 2400;

// Each job keeps to one core, and decoded pixels are not kept afterwards.
sharp.concurrency(1);
sharp.cache(false);

/**
 * @param {Buffer} upload
 * @returns {Promise<Buffer>} An upright sRGB WebP with no metadata.
 */
export function encodeMaster(upload) {
  // Some phones write JPEGs that decode well but raise a warning, so only errors are refused.
  return sharp(upload, { failOn: 'error', autoOrient: true })
    .resize(MASTER_EDGE, MASTER_EDGE, { fit: 'inside', withoutEnlargement: true })
    .webp({ quality: 88, effort: 2 })
    .toBuffer();
}
