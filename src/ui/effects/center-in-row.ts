/** A ref that scrolls an element to the middle of its parent, sideways only: the page stays put. */
export function centerInRow(element: HTMLElement | null): void {
  const row = element?.parentElement;
  if (!element || !row) return;
  const item = element.getBoundingClientRect();
  const view = row.getBoundingClientRect();
  row.scrollBy({ left: item.left + item.width / 2 - (view.left + view.width / 2) });
}
