/** A terminal would obey these, or reorder the line around them. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const ERASE_LINE = '\r\u001b[K';
const REDRAW_EVERY_MS = 100;

/** Text that came from a file, as one harmless line. */
export function plainLine(text: string): string {
  return text.replace(/[\t\n\r]+/g, ' ').replace(UNPRINTABLE, '\ufffd');
}

/** It parses to the same value, and is harmless on a terminal. */
export function plainJson(value: object): string {
  return JSON.stringify(value).replace(
    UNPRINTABLE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** One line of standard error that is rewritten in place, at a terminal only. */
export function statusLine(): { show: (text: () => string) => void; clear: () => void } {
  const draw = (text: string): void => {
    if (process.stderr.isTTY) process.stderr.write(ERASE_LINE + text);
  };
  let drawnAt = -Infinity;
  return {
    show(text) {
      if (performance.now() - drawnAt < REDRAW_EVERY_MS) return;
      drawnAt = performance.now();
      draw(text());
    },
    clear() {
      draw('');
    },
  };
}
