import { useEffect } from 'react';

/** Calls `onInput` the first time that any field of the page is changed. */
export function useFirstInput(onInput: (() => unknown) | undefined): void {
  useEffect(() => {
    if (onInput === undefined) return undefined;
    addEventListener('input', onInput, { once: true });
    return () => {
      removeEventListener('input', onInput);
    };
  }, [onInput]);
}
