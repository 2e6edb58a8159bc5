// The studio: one soft light from the upper left, and the floor at y = 0.
import { type Attributes, faded, line, oval, path, tag, using } from './svg.ts';

export const WHITE = '#ffffff';
export const CREAM = '#fff6e4';
export const INK = '#1b2440';
export const SHADE = '#140d14';

export function mix(from: string, to: string, amount: number): string {
  const channels = [1, 3, 5].map((at) => {
    const read = (color: string): number => parseInt(color.slice(at, at + 2), 16);
    return Math.round(read(from) + (read(to) - read(from)) * amount);
  });
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

export const lighter = (color: string, amount: number): string => mix(color, WHITE, amount);
export const darker = (color: string, amount: number): string => mix(color, SHADE, amount);

type Stop = readonly [offset: number, color: string, opacity?: number];

export function gradient(
  outline: string,
  stops: readonly Stop[],
  direction: Attributes = {},
): string {
  const content = stops.map(([offset, color, opacity = 1]) =>
    tag('stop', { offset, 'stop-color': color, 'stop-opacity': opacity }),
  );
  return using('linearGradient', direction, content.join(''), (url) => path(outline, url));
}

export const DOWNWARDS = { x2: 0, y2: 1 };

function filtered(primitives: string, children: string[]): string {
  const region = { filterUnits: 'userSpaceOnUse', x: -700, y: -900, width: 1400, height: 1500 };
  return using(
    'filter',
    { ...region, 'color-interpolation-filters': 'sRGB' },
    primitives,
    (filter) => tag('g', { filter }, ...children),
  );
}

export function blurred(radius: number, ...children: string[]): string {
  return filtered(tag('feGaussianBlur', { stdDeviation: radius }), children);
}

/** Rounds a flat drawing by shading the inside of its edges, `depth` pixels deep. */
export function rounded(depth: number, ...children: string[]): string {
  const rim = (
    shift: number,
    blur: number,
    color: string,
    opacity: number,
    over: string,
  ): string => `
    <feGaussianBlur in="SourceAlpha" stdDeviation="${blur * depth}"/>
    <feOffset dx="${shift * depth * 0.6}" dy="${shift * depth}" result="core"/>
    <feFlood flood-color="${color}" flood-opacity="${opacity}"/>
    <feComposite in2="core" operator="out"/>
    <feComposite in2="${over}" operator="atop" result="lit"/>`;
  return filtered(
    rim(0.8, 0.6, WHITE, 0.42, 'SourceGraphic') +
      rim(-0.8, 0.8, SHADE, 0.45, 'lit') +
      rim(0, 0.3, SHADE, 0.3, 'lit'),
    children,
  );
}

/** Makes a part cast a small shadow on what lies behind it. */
export function raised(height: number, ...children: string[]): string {
  const shadow = {
    dx: height / 3,
    dy: height,
    stdDeviation: height * 0.8,
    'flood-color': SHADE,
    'flood-opacity': 0.38,
  };
  return filtered(tag('feDropShadow', shadow), children);
}

/** The grain of felt, plush or leather. */
export function grained(strength: number, ...children: string[]): string {
  const primitives = `
    <feTurbulence type="fractalNoise" baseFrequency="0.3" numOctaves="1"/>
    <feColorMatrix values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 ${strength} 0 0 0 ${-strength * 0.3}"/>
    <feComposite in2="SourceGraphic" operator="atop"/>`;
  return filtered(primitives, children);
}

export function gleam(d: string, width: number, opacity = 0.5): string {
  return blurred(width / 2.5, line(d, WHITE, width, { opacity }));
}

export function hollow(d: string, width: number, opacity = 0.3): string {
  return blurred(width / 2.5, line(d, SHADE, width, { opacity }));
}

/** The light on a glossy cylinder, to lay over whatever is printed on it. */
export function sheen(outline: string): string {
  return gradient(outline, [
    [0, SHADE, 0.34],
    [0.06, SHADE, 0.08],
    [0.12, WHITE, 0.06],
    [0.18, WHITE, 0.36],
    [0.23, WHITE, 0.12],
    [0.42, WHITE, 0],
    [0.62, SHADE, 0.03],
    [0.86, SHADE, 0.27],
    [0.94, SHADE, 0.2],
    [1, SHADE, 0.42],
  ]);
}

export const STEEL = '#b4bac4';
export const BRASS = '#d2a645';

export function metal(outline: string, color = STEEL): string {
  return gradient(outline, [
    [0, darker(color, 0.4)],
    [0.17, lighter(color, 0.9)],
    [0.36, color],
    [0.55, darker(color, 0.3)],
    [0.78, lighter(color, 0.6)],
    [1, darker(color, 0.5)],
  ]);
}

export function wire(d: string, color: string, width: number): string {
  const shine = { transform: `translate(${-width / 7} ${-width / 7})` };
  return (
    line(d, darker(color, 0.42), width) +
    line(d, color, width * 0.62, shine) +
    line(d, lighter(color, 0.65), width * 0.2, shine)
  );
}

export function floorShadow(radius: number, depth = 16, y = 0): string {
  return (
    blurred(13, faded(0.24, path(oval(16, y + 5, radius + 22, depth + 10), SHADE))) +
    blurred(4, faded(0.45, path(oval(2, y + 2, radius, depth), SHADE)))
  );
}
