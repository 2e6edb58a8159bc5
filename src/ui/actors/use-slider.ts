import { useEffect } from 'react';
import type { SnapshotFrom } from 'xstate';
import { sliderMachine, type SliderEvent } from '#machines/catalogue/slider.ts';
import { useScreen } from './use-screen.ts';

/** Runs the slider's machine, and keeps it told of how many slides there are. */
export function useSlider(
  count: number,
): [SnapshotFrom<typeof sliderMachine>, (event: SliderEvent) => void] {
  const [snapshot, send] = useScreen(sliderMachine, {
    prefersStillness: matchMedia('(prefers-reduced-motion: reduce)').matches,
  });
  useEffect(() => {
    send({ type: 'slides.counted', count });
  }, [count, send]);
  return [snapshot, send];
}
