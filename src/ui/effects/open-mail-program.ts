/** The browser hands a `mailto:` link to the mail program, and stays on the page. */
export function openMailProgram(link: string): void {
  location.assign(link);
}
