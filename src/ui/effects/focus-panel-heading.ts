/** Before a row goes, hands the focus to the heading of its panel, so that it is not lost. */
export function focusPanelHeading(control: HTMLElement): void {
  const heading = control.closest(':has(h2)')?.querySelector('h2');
  if (!heading) return;
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
}
