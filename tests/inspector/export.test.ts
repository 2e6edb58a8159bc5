import { expect, test } from 'vitest';
import { machineJson, standaloneSvg } from '#machines/inspector/export.ts';
import { CHARTS } from '#machines/inspector/link.ts';
import { gate } from './sample-chart.ts';

test('an exported drawing carries its fonts and its colours', () => {
  const svg = standaloneSvg({
    markup: '<path stroke="var(--line-1)"/>',
    width: 30,
    height: 20,
    background: 'var(--paper)',
    resolve: (variable) => ({ '--paper': 'white', '--line-1': 'navy' })[variable],
    fonts: { 400: 'data:thin', 600: 'data:bold' },
  });
  const face = (weight, url) =>
    `@font-face{font-family:'Chart Grotesque';font-weight:${weight};src:url(${url})}`;
  expect(svg.split('\n')).toEqual([
    '<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20" viewBox="0 0 30 20">',
    `<style>${face(400, 'data:thin')}${face(600, 'data:bold')}</style>`,
    '<rect width="100%" height="100%" fill="white"/><path stroke="navy"/>',
    '</svg>',
  ]);
});

test("the JSON is the definition of the chart's own machine", () => {
  for (const chart of CHARTS) expect(JSON.parse(machineJson(chart)).id).toBe(chart.id);
  expect(() => machineJson(gate)).toThrow('No machine has the id gate');
});
