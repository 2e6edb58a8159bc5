const ROUND_STEPS = [1, 2, 5];
const MAX_INTERVALS = 4;

/** Round, whole graduations from zero, the last of which is at least `highest`. */
export function graduationsFor(highest: number): number[] {
  for (let magnitude = 1; ; magnitude *= 10) {
    const factor = ROUND_STEPS.find((step) => step * magnitude * MAX_INTERVALS >= highest);
    if (factor === undefined) continue;
    const step = factor * magnitude;
    const intervals = Math.max(1, Math.ceil(highest / step));
    return Array.from({ length: intervals + 1 }, (_, index) => index * step);
  }
}

/** Which of `count` equal bars lies at this fraction of the chart's width. */
export function barAt(fraction: number, count: number): number {
  return Math.min(count - 1, Math.max(0, Math.floor(fraction * count)));
}
