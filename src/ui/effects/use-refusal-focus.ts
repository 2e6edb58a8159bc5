import { useEffect, useRef, type RefObject } from 'react';

/** Each time `refusals` grows, moves the focus to the first faulty control, else to the alert. */
export function useRefusalFocus(refusals: number): RefObject<HTMLFormElement | null> {
  const ref = useRef<HTMLFormElement>(null);
  const seen = useRef(refusals);
  useEffect(() => {
    const grew = refusals > seen.current;
    seen.current = refusals;
    if (!grew) return;
    const target =
      ref.current?.querySelector<HTMLElement>('[aria-invalid="true"], [data-invalid="true"]') ??
      ref.current?.querySelector<HTMLElement>('[role="alert"]');
    target?.focus({ preventScroll: true });
    // Centred, so that the label above and the reason below are both in view.
    target?.scrollIntoView({ block: 'center' });
  }, [refusals]);
  return ref;
}
