import type { Redacted } from './redact.ts';

export interface LiveActor {
  /** Unique across tabs. */
  id: string;
  tab: string;
  machine: string;
  states: string[];
  context: Redacted;
}

/** An event's payload is never sent: only what it did. */
export interface LiveStep {
  /** As the step left it. */
  actor: LiveActor;
  transitions: string[];
  at: number;
}

export type ShopReport =
  | { type: 'actors.listed'; tab: string; actors: LiveActor[] }
  | { type: 'step.taken'; step: LiveStep };

export type InspectorRequest = { type: 'inspector.asked' } | { type: 'inspector.left' };

/** `shop.called` asks whether an inspector is there. Any that is answers `inspector.asked`. */
export type LiveMessage = ShopReport | InspectorRequest | { type: 'shop.called' };
