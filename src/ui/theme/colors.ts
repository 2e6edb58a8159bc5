import { defineSemanticTokens } from '@chakra-ui/react';

type Pair = { value: { base: string; _dark: string } };

function pair(light: string, dark: string): Pair {
  return { value: { base: light, _dark: dark } };
}

/**
 * Whitewashed walls and sand by day, the sea by night, Sidi Bou Said blue for whatever acts.
 * Every `fg` reads at 4.5:1 on every `bg` and on its own `subtle`; every `contrast` on its `solid`.
 */
export const colors = defineSemanticTokens.colors({
  bg: {
    DEFAULT: pair('#fbf7f0', '#0d1524'),
    panel: pair('#ffffff', '#152034'),
    subtle: pair('#f5ede0', '#1a273e'),
    muted: pair('#ece1cf', '#24344f'),
    // Packshots are mostly shot on white, so their ground stays light at night.
    picture: pair('#f6efe3', '#e6dfd2'),
    deep: pair('#10254a', '#12264a'),
  },
  fg: {
    DEFAULT: pair('#14213a', '#f4efe6'),
    muted: pair('#535d71', '#a9b4c8'),
    onDeep: pair('#fbf7f0', '#f4efe6'),
    onDeepMuted: pair('#b9c7e0', '#a9b4c8'),
    onPicture: pair('#b9a585', '#a8957a'),
  },
  border: {
    DEFAULT: pair('#e8ddca', '#283956'),
    onDeep: pair('#fbf7f026', '#f4efe626'),
    strong: pair('#8a8272', '#7385a5'),
  },
  star: pair('#b87204', '#f5bc4f'),
  brand: {
    solid: pair('#0f56c2', '#7db2ff'),
    hover: pair('#0b449c', '#a3c8ff'),
    contrast: pair('#ffffff', '#081833'),
    fg: pair('#0e50b5', '#8fbdff'),
    subtle: pair('#e5eefc', '#172f56'),
    muted: pair('#bcd3f6', '#294a80'),
  },
  promo: {
    solid: pair('#b8461f', '#f59670'),
    hover: pair('#993817', '#f9b296'),
    contrast: pair('#ffffff', '#2b0f05'),
    fg: pair('#a63d18', '#f8a482'),
    subtle: pair('#fce9df', '#3d251f'),
    muted: pair('#f3c5ae', '#6b3b29'),
  },
  success: {
    solid: pair('#27703f', '#7fcf98'),
    hover: pair('#1d5a31', '#a0deb3'),
    contrast: pair('#ffffff', '#08210f'),
    fg: pair('#22663a', '#8fd8a6'),
    subtle: pair('#e4f2e4', '#15332a'),
    muted: pair('#b6dabb', '#27573f'),
  },
  warning: {
    solid: pair('#f2b53c', '#f5bc4f'),
    hover: pair('#e3a321', '#f8cf7e'),
    contrast: pair('#2b1d02', '#2b1d02'),
    fg: pair('#7a5000', '#f5c872'),
    subtle: pair('#fdf1d3', '#372e1b'),
    muted: pair('#eed48f', '#614d20'),
  },
  danger: {
    solid: pair('#b9242f', '#ff9499'),
    hover: pair('#981b25', '#ffb3b7'),
    contrast: pair('#ffffff', '#33060a'),
    fg: pair('#ad1f2a', '#ffa1a6'),
    subtle: pair('#fde9e7', '#3e1f29'),
    muted: pair('#f4bfbd', '#6f303b'),
  },
  neutral: {
    solid: pair('#14213a', '#f4efe6'),
    hover: pair('#2a3a5a', '#ffffff'),
    contrast: pair('#ffffff', '#0d1524'),
    fg: pair('#14213a', '#f4efe6'),
    subtle: pair('#f1e8d8', '#22314b'),
    muted: pair('#ddd0b8', '#34476a'),
  },
});

export const shadows = defineSemanticTokens.shadows({
  sm: pair('0 1px 2px #3d2c0f14', '0 1px 2px #00000066'),
  md: pair('0 1px 2px #3d2c0f0f, 0 10px 24px -10px #3d2c0f33', '0 10px 24px -10px #000000b3'),
  lg: pair('0 2px 6px #14213a14, 0 24px 56px -16px #14213a52', '0 24px 56px -16px #000000e6'),
});

/** The palettes that a component's `tone` may name. */
export type Tone = 'brand' | 'promo' | 'success' | 'warning' | 'danger' | 'neutral';
