import { useEffect } from 'react';
import type { ActorRefFrom } from 'xstate';
import { deskQueueMachine } from '#machines/orders/desk/queue.ts';
import { useApp } from './app-context.ts';
import { useScreenActor } from './use-screen.ts';

export type DeskQueue = ActorRefFrom<typeof deskQueueMachine>;

/** Runs the queue, and tells it whether anyone can see it and the network can be reached. */
export function useDeskQueue(): DeskQueue {
  const { network } = useApp();
  const queue = useScreenActor(deskQueueMachine, {});

  useEffect(() => {
    const report = (): void => {
      const isWatched = !document.hidden && network.isOnline();
      queue.send({ type: isWatched ? 'attention.returned' : 'attention.lost' });
    };
    // The first reading is left to end, so that a page opened offline says why it is empty.
    if (document.hidden) report();
    document.addEventListener('visibilitychange', report);
    const unwatchNetwork = network.watch(report);
    return () => {
      document.removeEventListener('visibilitychange', report);
      unwatchNetwork();
    };
  }, [network, queue]);

  return queue;
}
