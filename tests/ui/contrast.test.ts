import { describe, expect, test } from 'vitest';
import { colors } from '#ui/theme/colors.ts';

const TONES = ['brand', 'promo', 'success', 'warning', 'danger', 'neutral'] as const;
const SURFACES = ['DEFAULT', 'panel', 'subtle', 'muted'] as const;

function luminance(hex) {
  const [red, green, blue] = [1, 3, 5].map((start) => {
    const channel = parseInt(hex.slice(start, start + 2), 16) / 255;
    return channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

describe.each(['base', '_dark'])('WCAG AA contrast in the %s mode', (mode) => {
  function contrast(...tokens) {
    const [darker, lighter] = tokens
      .map(({ value }) => luminance(value[mode]))
      .sort((a, b) => a - b);
    return (lighter + 0.05) / (darker + 0.05);
  }

  test.each(SURFACES)('every text colour reads on the %s surface', (surface) => {
    for (const text of [
      colors.fg.DEFAULT,
      colors.fg.muted,
      ...TONES.map((tone) => colors[tone].fg),
    ]) {
      expect(contrast(text, colors.bg[surface]), text.value[mode]).toBeGreaterThanOrEqual(4.5);
    }
  });

  test.each(TONES)('the %s palette reads on its own fills', (tone) => {
    const palette = colors[tone];
    expect(contrast(palette.contrast, palette.solid)).toBeGreaterThanOrEqual(4.5);
    expect(contrast(palette.contrast, palette.hover)).toBeGreaterThanOrEqual(4.5);
    expect(contrast(palette.fg, palette.subtle)).toBeGreaterThanOrEqual(4.5);
    expect(contrast(colors.fg.muted, palette.subtle)).toBeGreaterThanOrEqual(4.5);
  });

  test("the footer's text reads on its wall", () => {
    expect(contrast(colors.fg.onDeep, colors.bg.deep)).toBeGreaterThanOrEqual(4.5);
    expect(contrast(colors.fg.onDeepMuted, colors.bg.deep)).toBeGreaterThanOrEqual(4.5);
  });

  test.each(['DEFAULT', 'panel', 'subtle'])(
    'field borders, focus rings and stars show on the %s surface',
    (surface) => {
      for (const mark of [colors.border.strong, colors.brand.solid, colors.star]) {
        expect(contrast(mark, colors.bg[surface]), mark.value[mode]).toBeGreaterThanOrEqual(3);
      }
    },
  );
});
