import type { Chart } from './chart.ts';
import type { Size } from './layout-text.ts';
import { machineOf } from './link.ts';

export const CHART_FONT = 'Chart Grotesque';

interface SvgSource extends Size {
  /** Its colours are CSS variables, which mean nothing outside the page. */
  markup: string;
  background: string;
  resolve: (variable: string) => string;
  /** A data URL for each weight. */
  fonts: Record<number, string>;
}

/** An SVG file that needs neither the page's styles nor its font. */
export function standaloneSvg(source: SvgSource): string {
  const { markup, width, height, background, resolve, fonts } = source;
  const faces = Object.entries(fonts).map(
    ([weight, url]) =>
      `@font-face{font-family:'${CHART_FONT}';font-weight:${weight};src:url(${url})}`,
  );
  const picture = `<rect width="100%" height="100%" fill="${background}"/>${markup}`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    `<style>${faces.join('')}</style>`,
    picture.replace(/var\((--[\w-]+)\)/g, (_, variable: string) => resolve(variable)),
    '</svg>',
  ].join('\n');
}

/** The definition as XState takes it. JSON has no functions, so only their names remain. */
export function machineJson(chart: Chart): string {
  return `${JSON.stringify(machineOf(chart).config, undefined, 2)}\n`;
}
