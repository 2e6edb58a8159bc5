import type { SnapshotFrom } from 'xstate';
import type { OrderActionsEvent } from '#machines/orders/actions-setup.ts';
import type { orderActionsMachine } from '#machines/orders/actions.ts';

/** The page's actor, which holds the order. */
export interface ActionsProps {
  snapshot: SnapshotFrom<typeof orderActionsMachine>;
  send: (event: OrderActionsEvent) => void;
}
