import { darker, floorShadow, lighter } from '../light.ts';
import { group, oval, path, randomNumbers, repeat } from '../svg.ts';

/** What a pack holds, shown loose at its foot. */
export interface Contents {
  colors: readonly string[];
  /** The radius of one piece. */
  size: number;
  /** Its height over its width. */
  roundness: number;
}

export const KIBBLE: Contents = {
  colors: ['#8c5429', '#a3662f', '#74421f'],
  size: 17,
  roundness: 0.8,
};
export const SMALL_KIBBLE: Contents = { ...KIBBLE, size: 12 };
export const SEEDS: Contents = {
  colors: ['#e3c27d', '#c99a4a', '#f0dfb0', '#6b4526'],
  size: 8,
  roundness: 0.5,
};
export const PEBBLES: Contents = {
  colors: ['#d9d2c5', '#a79c8c', '#efe9dd', '#8a7f74'],
  size: 10,
  roundness: 0.75,
};
export const TABLETS: Contents = { colors: ['#d8bd92', '#e3cda6'], size: 24, roundness: 0.62 };
export const FLAKES: Contents = {
  colors: ['#d9582f', '#e9b23a', '#7f9a3e'],
  size: 10,
  roundness: 0.5,
};

export function heap({ colors, size, roundness }: Contents, radius: number): string {
  const random = randomNumbers(size);
  const piece = (x: number, y: number): string => {
    const color = colors[Math.floor(random() * colors.length)] ?? '';
    return group(
      `translate(${x} ${y}) rotate(${random() * 80 - 40}) scale(${size} ${size * roundness})`,
      path(oval(0, 0, 1), darker(color, 0.38)),
      path(oval(-0.06, -0.16, 0.88, 0.78), color),
      path(oval(-0.24, -0.38, 0.42, 0.28), lighter(color, 0.3), 0.7),
    );
  };
  const step = size * roundness * 1.05;
  const rows = Math.round((radius * 0.62) / step);
  // From the peak down, so that each row hides the foot of the one behind it.
  const row = (index: number): string => {
    const count = Math.ceil((((index + 1) / rows) * radius * 2) / (size * 1.45));
    return repeat(count, (at) =>
      piece(
        (at - (count - 1) / 2) * size * 1.45 + (random() - 0.5) * size * 0.7,
        (index - rows + 0.4) * step + (random() - 0.5) * step,
      ),
    );
  };
  return (
    floorShadow(radius, 8) +
    repeat(rows, row) +
    piece(-radius - size * 2, 2) +
    piece(-radius * 0.5, 14)
  );
}
