import { useState } from 'react';

/** The bar that is pointed at, the last one at first: like a hover, which no workflow reads. */
export function useChartCursor(count: number): [number, (index: number) => void] {
  const [index, setIndex] = useState(count - 1);
  return [index, setIndex];
}
