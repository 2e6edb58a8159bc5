export type Attributes = Record<string, string | number>;

export function tag(name: string, attributes: Attributes, ...children: string[]): string {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
  return `<${name}${pairs.join('')}>${children.join('')}</${name}>`;
}

export function path(d: string, fill: string, opacity = 1): string {
  return tag('path', { d, fill, opacity });
}

export function line(d: string, stroke: string, width: number, more: Attributes = {}): string {
  const round = { 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };
  return tag('path', { d, fill: 'none', stroke, 'stroke-width': width, ...round, ...more });
}

export function group(transform: string, ...children: string[]): string {
  return tag('g', { transform }, ...children);
}

export function faded(opacity: number, ...children: string[]): string {
  return tag('g', { opacity }, ...children);
}

/** The drawing and its reflection across x = 0. */
export function mirrored(...children: string[]): string {
  return children.join('') + group('scale(-1 1)', ...children);
}

export function repeat(count: number, draw: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => draw(index)).join('');
}

/** Path data, like `box` and `drum`, so that one outline can be filled, shaded and used to clip. */
export function oval(x: number, y: number, rx: number, ry = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;
}

export function box(x: number, y: number, width: number, height: number, r = 0): string {
  const [across, down] = [width - 2 * r, height - 2 * r];
  const corner = (dx: number, dy: number): string => `a${r} ${r} 0 0 1 ${dx} ${dy}`;
  return `M${x + r} ${y}h${across}${corner(r, r)}v${down}${corner(-r, r)}h${-across}${corner(-r, -r)}v${-down}${corner(r, -r)}z`;
}

/** How flat a level circle looks from the camera. */
export const TILT = 0.2;

/** The visible side of an upright cylinder centred on x = 0. */
export function drum(radius: number, top: number, bottom: number): string {
  const arc = `A${radius} ${radius * TILT} 0 0`;
  return `M${-radius} ${top}${arc} 0 ${radius} ${top}V${bottom}${arc} 1 ${-radius} ${bottom}z`;
}

let definitions = 0;

/** Defines a gradient, filter or the like under a fresh id, for the drawing that refers to it. */
export function using(
  name: string,
  attributes: Attributes,
  content: string,
  draw: (url: string, id: string) => string,
): string {
  const id = `d${(definitions += 1)}`;
  return tag('defs', {}, tag(name, { id, ...attributes }, content)) + draw(`url(#${id})`, id);
}

export function clipped(outline: string, ...children: string[]): string {
  return using('clipPath', {}, tag('path', { d: outline }), (url) =>
    tag('g', { 'clip-path': url }, ...children),
  );
}

/** Seeded, so that a picture changes only when its drawing does. */
export function randomNumbers(seed: number): () => number {
  let state = seed * 7919;
  return () => (state = (state * 16807) % 2147483647) / 2147483647;
}
