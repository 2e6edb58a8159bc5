/** For a link that leads to `id` on the same page, and disappears on the way. */
export function focusAnchor(id: string): void {
  document.getElementById(id)?.focus({ preventScroll: true });
}
