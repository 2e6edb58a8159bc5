import { useEffect, useEffectEvent, useRef, type RefObject } from 'react';

/**
 * While a menu is open, reports a press or the focus outside the returned element, and Escape,
 * which also gives the focus back to the menu's button.
 */
export function useLightDismiss(
  isOpen: boolean,
  onDismiss: () => void,
): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  const dismiss = useEffectEvent(onDismiss);
  useEffect(() => {
    if (!isOpen) return undefined;
    const onOutside = ({ target }: Event): void => {
      if (target instanceof Node && !ref.current?.contains(target)) dismiss();
    };
    const onKeyDown = ({ key }: KeyboardEvent): void => {
      if (key !== 'Escape') return;
      ref.current?.querySelector('button')?.focus();
      dismiss();
    };
    const listeners = new AbortController();
    const options = { signal: listeners.signal };
    document.addEventListener('pointerdown', onOutside, options);
    document.addEventListener('focusin', onOutside, options);
    document.addEventListener('keydown', onKeyDown, options);
    return () => {
      listeners.abort();
    };
  }, [isOpen]);
  return ref;
}
