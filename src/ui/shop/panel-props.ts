import type { PanelsEvent } from '#machines/shop/panels-setup.ts';
import type { PanelsSnapshot } from '#machines/shop/panels.ts';

export interface PanelProps {
  snapshot: PanelsSnapshot;
  send: (event: PanelsEvent) => void;
}
