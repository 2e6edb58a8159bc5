import type { Texts } from '#domain/texts/texts.ts';
import { opaqueColor } from './product.ts';

type Names = Texts['colors'];

/** The hue is in degrees; the others go from 0 to 1. */
interface Shade {
  hue: number;
  chroma: number;
  lightness: number;
}

function shadeOf(color: string): Shade {
  const hex = opaqueColor(color);
  const channel = (start: number): number => parseInt(hex.slice(start, start + 2), 16) / 255;
  const [red, green, blue] = [channel(1), channel(3), channel(5)];
  const [least, most] = [Math.min(red, green, blue), Math.max(red, green, blue)];
  const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  const hue = ((angle * 180) / Math.PI + 360) % 360;
  return { hue, chroma: most - least, lightness: (least + most) / 2 };
}

function toned(name: string, lightness: number, names: Names): string {
  if (lightness > 0.7) return names.light(name);
  return lightness < 0.24 ? names.dark(name) : name;
}

function neutralName({ lightness }: Shade, names: Names): string {
  if (lightness < 0.18) return names.black;
  return lightness > 0.92 ? names.white : toned(names.grey, lightness, names);
}

function reddishName({ lightness }: Shade, names: Names): string {
  if (lightness > 0.68) return names.pink;
  return lightness < 0.32 ? names.burgundy : names.red;
}

function warmName({ hue, chroma, lightness }: Shade, names: Names): string {
  if (chroma < 0.35 && lightness > 0.6) return names.beige;
  if (hue < 40) return lightness < 0.4 || chroma < 0.4 ? names.brown : names.orange;
  return lightness < 0.35 || chroma < 0.35 ? names.khaki : names.yellow;
}

/** The everyday name of a colour. */
export function colorName(color: string, names: Names): string {
  const shade = shadeOf(color);
  const { hue, chroma, lightness } = shade;
  if (chroma < 0.1) return neutralName(shade, names);
  if (hue < 13 || hue >= 340) return reddishName(shade, names);
  if (hue < 68) return warmName(shade, names);
  if (hue < 165) return toned(names.green, lightness, names);
  if (hue < 190) return names.turquoise;
  if (hue < 255) return lightness < 0.28 ? names.navy : toned(names.blue, lightness, names);
  return hue < 310 ? toned(names.purple, lightness, names) : names.pink;
}

/** Its name among a product's colours: those that would share one are numbered. */
export function colorNameAmong(color: string, colors: readonly string[], names: Names): string {
  const name = colorName(color, names);
  const namesakes = colors.filter((other) => colorName(other, names) === name);
  return namesakes.length > 1 ? names.numbered(name, namesakes.indexOf(color) + 1) : name;
}
