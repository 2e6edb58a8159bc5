import { createContext, use, useState } from 'react';

export const IsShownContext = createContext(true);

/** False in a screen that is kept out of sight, which must drop its title, dialogs and timers. */
export function useIsShown(): boolean {
  return use(IsShownContext);
}

/** The screen on show, or else the last one, for as long as `mayKeep` holds without a break. */
export function useKeptScreen<Name extends string>(
  shown: Name | undefined,
  mayKeep: boolean,
): Name | undefined {
  const [last, setLast] = useState(shown);
  const kept = shown ?? (mayKeep ? last : undefined);
  if (kept !== last) setLast(kept);
  return kept;
}
