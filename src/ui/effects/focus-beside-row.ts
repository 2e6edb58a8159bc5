/** Before a row goes, hands the focus to the button that follows its list, so that it is not lost. */
export function focusBesideRow(control: HTMLElement): void {
  const next = control.closest('ul')?.nextElementSibling;
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}
