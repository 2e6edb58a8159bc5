import { FIRST_ANSWERS_ID, type FirstAnswers } from '#domain/shared/first-calls.ts';

/** Back, Forward and a restored tab may show a copy of the page that is days old. */
function isOldCopy(): boolean {
  const [arrival] = performance.getEntriesByType('navigation');
  return arrival !== undefined && 'type' in arrival && arrival.type === 'back_forward';
}

/** What the server wrote into the page. Without it, screens simply ask. */
export function readFirstAnswers(): FirstAnswers {
  const text = document.getElementById(FIRST_ANSWERS_ID)?.textContent;
  return text && !isOldCopy() ? (JSON.parse(text) as FirstAnswers) : {};
}
