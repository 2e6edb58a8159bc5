import { text } from './artwork.ts';
import type { Look } from './brands.ts';
import { clipped, faded, group, line, path, repeat, tag, TILT, using, box } from './svg.ts';

export interface Label {
  look: Look;
  title: string;
  detail: string;
}

/** What is printed on a pack, fitted to an area that starts at y = 0. The colours bleed past it. */
export function print(label: Label, width: number, height: number): string {
  const isWide = width > height * 1.1;
  const [designWidth, designHeight] = isWide ? [620, 340] : [400, 580];
  const scale = Math.min(width / designWidth, height / designHeight);
  return group(
    `translate(0 ${(height - designHeight * scale) / 2}) scale(${scale})`,
    path(box(-700, -600, 1400, 1800), label.look.paper),
    isWide ? wideLayout(label) : tallLayout(label),
  );
}

function tallLayout(label: Label): string {
  const { look } = label;
  return (
    group('translate(0 270)', look.pattern, look.emblem) +
    group('translate(0 84)', logo(look)) +
    band(look, 424) +
    group('translate(0 490)', naming(label, 340)) +
    faded(0.5, line('M-24 552h48', look.band.ink, 3))
  );
}

function wideLayout(label: Label): string {
  const { look } = label;
  return (
    group(
      'translate(-170 116) scale(.76)',
      look.pattern,
      group('translate(1000 0)', look.pattern),
      look.emblem,
    ) +
    group('translate(104 124) scale(.98)', logo(look)) +
    band(look, 232) +
    group('translate(0 284) scale(.94)', naming(label, 520))
  );
}

function logo({ name, tagline, font, ink }: Look): string {
  const isScript = font === 'script';
  return (
    text(name, { font, size: isScript ? 68 : 86, color: ink, y: 0, maxWidth: 320 }) +
    text(tagline, { font: 'plain', size: 18, color: ink, y: 32 })
  );
}

function band({ band: { color, edge } }: Look, top: number): string {
  return path(`M-600 ${top}${edge}V1200H-600z`, color);
}

function naming({ look, title, detail }: Label, maxWidth: number): string {
  const color = look.band.ink;
  return (
    text(title, {
      font: look.font === 'serif' ? 'serif' : 'bold',
      size: 54,
      color,
      y: 0,
      maxWidth,
    }) + text(detail, { font: 'plain', size: 28, color, y: 38, maxWidth })
  );
}

const STRIPS = 36;

/** Bends a print around a cylinder. SVG cannot warp, so each narrow strip gets its own transform. */
export function wrap(label: Label, radius: number, top: number, bottom: number): string {
  const pointAt = (strip: number): { along: number; x: number; y: number } => {
    const angle = (strip / STRIPS - 0.5) * Math.PI;
    return {
      along: radius * angle,
      x: radius * Math.sin(angle),
      y: radius * TILT * Math.cos(angle),
    };
  };
  const strip = (index: number, id: string): string => {
    const [from, to] = [pointAt(index), pointAt(index + 1)];
    const squeeze = (to.x - from.x) / (to.along - from.along);
    const slope = (to.y - from.y) / (to.along - from.along);
    const transform = `matrix(${squeeze} ${slope} 0 1 ${from.x - squeeze * from.along} ${top + from.y - slope * from.along})`;
    // Whole pixels, or the seams would show.
    const [left, right] = [Math.floor(from.x), Math.ceil(to.x)];
    return clipped(
      box(left, top, right - left, bottom - top + radius),
      tag('use', { href: `#${id}`, transform }),
    );
  };
  return using('g', {}, print(label, radius * 2.1, bottom - top), (_, id) =>
    repeat(STRIPS, (index) => strip(index, id)),
  );
}
