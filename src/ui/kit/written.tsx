import type { ReactNode } from 'react';
import { mapLongNumbers } from '#domain/shared/long-numbers.ts';

/** What someone wrote, in any script, with its phone numbers in dialling order. */
export function Written({ text }: { text: string }): ReactNode {
  return mapLongNumbers(text, (number, place) => (
    <bdo key={place} dir="ltr">
      {number}
    </bdo>
  ));
}
