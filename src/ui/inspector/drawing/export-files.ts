import regular from '@fontsource/bricolage-grotesque/files/bricolage-grotesque-latin-400-normal.woff2?inline';
import semibold from '@fontsource/bricolage-grotesque/files/bricolage-grotesque-latin-600-normal.woff2?inline';
import { standaloneSvg } from '#machines/inspector/export.ts';
import type { Size } from '#machines/inspector/layout-text.ts';
import { paint } from '#ui/theme/paint.ts';

/** Safari on a phone draws nothing on a larger canvas. */
const MAX_PIXELS = 16_000_000;
const SHARPNESS = 2;

export function svgFile(drawing: SVGGElement, { width, height }: Size): Blob {
  const styles = getComputedStyle(drawing);
  const svg = standaloneSvg({
    markup: new XMLSerializer().serializeToString(drawing),
    width: Math.ceil(width),
    height: Math.ceil(height),
    background: paint('bg'),
    resolve: (variable) => styles.getPropertyValue(variable).trim(),
    fonts: { 400: regular, 600: semibold },
  });
  return new Blob([svg], { type: 'image/svg+xml' });
}

export async function pngFile(drawing: SVGGElement, size: Size): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svgFile(drawing, size));
  try {
    await image.decode();
    const scale = Math.min(SHARPNESS, Math.sqrt(MAX_PIXELS / (image.width * image.height)));
    const canvas = document.createElement('canvas');
    canvas.width = image.width * scale;
    canvas.height = image.height * scale;
    canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
    const png = await new Promise<Blob | null>((resolve) => {
      canvas.toBlob(resolve);
    });
    if (png === null) throw new Error('The drawing is too large for a picture.');
    return png;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
