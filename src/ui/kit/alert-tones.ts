import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';

/** Each tone has an icon of its own, so that colour is never the only cue. */
export const ALERT_TONES = {
  info: { Icon: Info, palette: 'brand' },
  success: { Icon: CircleCheck, palette: 'success' },
  warning: { Icon: TriangleAlert, palette: 'warning' },
  danger: { Icon: CircleAlert, palette: 'danger' },
} as const;
