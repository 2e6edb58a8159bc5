type Rgb = readonly [red: number, green: number, blue: number];

const WHITE: Rgb = [255, 255, 255];
const LEAST_OPAQUE_ALPHA = 128;
/** A photographed white sheet is a light grey, never quite white. */
const BACKDROP = { darkest: 222, mostTint: 18 };
/** Colours whose channels all fall in the same step of this size count as one shade. */
const SHADE_STEP = 32;
/** Light and shadow spread one colour over the shades within this distance of each other. */
const SAME_COLOR_DISTANCE = 48;

interface Shade {
  color: Rgb;
  count: number;
}

function opaquePixels(rgba: Buffer): Rgb[] {
  const pixels: Rgb[] = [];
  for (let at = 0; at < rgba.length; at += 4) {
    if (rgba.readUInt8(at + 3) < LEAST_OPAQUE_ALPHA) continue;
    pixels.push([rgba.readUInt8(at), rgba.readUInt8(at + 1), rgba.readUInt8(at + 2)]);
  }
  return pixels;
}

function isBackdrop(pixel: Rgb): boolean {
  const darkest = Math.min(...pixel);
  return darkest >= BACKDROP.darkest && Math.max(...pixel) - darkest <= BACKDROP.mostTint;
}

function meanOf(pixels: readonly Rgb[]): Rgb {
  const mean = (channel: 0 | 1 | 2): number =>
    Math.round(pixels.reduce((sum, pixel) => sum + pixel[channel], 0) / pixels.length);
  return [mean(0), mean(1), mean(2)];
}

function shadesOf(pixels: readonly Rgb[]): Shade[] {
  const groups = new Map<string, Rgb[]>();
  for (const pixel of pixels) {
    const key = pixel.map((channel) => Math.floor(channel / SHADE_STEP)).join();
    const group = groups.get(key) ?? [];
    group.push(pixel);
    groups.set(key, group);
  }
  return [...groups.values()].map((group) => ({ color: meanOf(group), count: group.length }));
}

/** A shade's own pixels, and those of its neighbours, which count less the further they are. */
function weightOf([red, green, blue]: Rgb, shades: readonly Shade[]): number {
  return shades.reduce((sum, { color, count }) => {
    const distance = Math.hypot(color[0] - red, color[1] - green, color[2] - blue);
    return sum + count * Math.max(0, 1 - distance / SAME_COLOR_DISTANCE);
  }, 0);
}

/** The `#rrggbb` that covers most of the subject. White wins only when there is nothing else. */
export function dominantColor(rgba: Buffer): string {
  const pixels = opaquePixels(rgba);
  const subject = pixels.filter((pixel) => !isBackdrop(pixel));
  const shades = shadesOf(subject.length > 0 ? subject : pixels);
  const [heaviest] = shades
    .map(({ color }) => ({ color, weight: weightOf(color, shades) }))
    .sort((one, other) => other.weight - one.weight);
  return `#${Buffer.from(heaviest?.color ?? WHITE).toString('hex')}`;
}
