/** A `ref` for what replaces a long form, whose foot was in view and held the focus. */
export function focusOnArrival(element: HTMLElement | null): void {
  if (element === null) return;
  element.focus({ preventScroll: true });
  window.scrollTo({ top: 0 });
}
