import { useLayoutEffect, useRef, type RefObject } from 'react';

/** Keeps a native dialog modal while `open`. The browser traps the focus, then gives it back. */
export function useModal(open: boolean): RefObject<HTMLDialogElement | null> {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    if (!open || !dialog) return undefined;
    dialog.showModal();
    dialog.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    return () => {
      dialog.close();
    };
  }, [open]);
  return ref;
}
