import { useEffect, useLayoutEffect } from 'react';
import { leaveGuardMachine } from '#machines/shared/leave-guard.ts';
import { useScreen } from './use-screen.ts';

export interface LeaveGuardView {
  isAsking: boolean;
  leave: () => void;
  stay: () => void;
}

export function useLeaveGuard(isUnsaved: boolean): LeaveGuardView {
  const [snapshot, send] = useScreen(leaveGuardMachine, {});

  useEffect(() => {
    send({ type: isUnsaved ? 'form.edited' : 'form.saved' });
  }, [isUnsaved, send]);

  // The redirect that replaces the form after a sign-out runs before ordinary effects are undone.
  useLayoutEffect(
    () => () => {
      send({ type: 'form.closed' });
    },
    [send],
  );

  return {
    isAsking: snapshot.matches({ guarding: 'asking' }),
    leave: () => {
      send({ type: 'departure.confirmed' });
    },
    stay: () => {
      send({ type: 'departure.cancelled' });
    },
  };
}
