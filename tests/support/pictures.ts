import sharp from 'sharp';

export function plainPicture(background, width = 64, height = width) {
  return sharp({ create: { width, height, channels: 4, background } });
}

/** A PNG of coloured rectangles, each `[colour, left, top, width, height]`, on a backdrop. */
export async function drawPicture(backdrop, width, height, rectangles) {
  const layers = rectangles.map(([background, left, top, width, height]) => ({
    input: { create: { width, height, channels: 4, background } },
    left,
    top,
  }));
  return plainPicture(backdrop, width, height).composite(layers).png().toBuffer();
}

export async function pixelAt(bytes, left, top) {
  const pixel = sharp(bytes).extract({ left, top, width: 1, height: 1 });
  return [...(await pixel.ensureAlpha().raw().toBuffer())];
}

/** The largest difference between two colours' channels. Each is `#rrggbb` or a list. */
export function colorGap(one, other) {
  const [a, b] = [one, other].map((color) =>
    typeof color === 'string' ? Buffer.from(color.slice(1), 'hex') : color,
  );
  return Math.max(...[0, 1, 2].map((channel) => Math.abs(a[channel] - b[channel])));
}
