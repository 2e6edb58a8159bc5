import type { PanelsEvent } from '#machines/catalogue/panels-setup.ts';
import type { PanelsSnapshot } from '#machines/catalogue/panels.ts';

export interface PanelProps {
  snapshot: PanelsSnapshot;
  send: (event: PanelsEvent) => void;
}
