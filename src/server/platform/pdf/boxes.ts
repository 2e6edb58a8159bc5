import type { Box } from './pdf.ts';

export function space(height: number): Box {
  return { height, draw: () => undefined };
}

/** One under the other. */
export function stack(...boxes: Box[]): Box {
  return {
    height: boxes.reduce((sum, { height }) => sum + height, 0),
    draw(x, y) {
      let top = y;
      for (const box of boxes) {
        box.draw(x, top);
        top += box.height;
      }
    },
  };
}

/** Side by side, each at its distance from the left. */
export function beside(...placed: (readonly [left: number, box: Box])[]): Box {
  return {
    height: Math.max(...placed.map(([, { height }]) => height)),
    draw(x, y) {
      for (const [left, box] of placed) box.draw(x + left, y);
    },
  };
}

export function padded(box: Box, padding: number): Box {
  return stack(space(padding), box, space(padding));
}

/** Paints a background or a border, then the box over it. */
export function decorated(box: Box, paint: (x: number, y: number, height: number) => void): Box {
  return {
    height: box.height,
    draw(x, y) {
      paint(x, y, box.height);
      box.draw(x, y);
    },
  };
}
