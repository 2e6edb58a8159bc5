import type { Trigger } from '#machines/inspector/chart.ts';
import type { Tone } from '#ui/theme/colors.ts';

export const TRIGGER_TONES: Record<Trigger['kind'], Tone> = {
  event: 'brand',
  done: 'success',
  stateDone: 'success',
  error: 'danger',
  after: 'warning',
  always: 'neutral',
};
