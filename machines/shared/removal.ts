import { isOutdated, toFailure } from '#domain/shared/failure.ts';
import { unlessLost } from './answers.ts';

interface Removal {
  remove(): Promise<unknown>;
  isGone(): Promise<boolean>;
  /** Shows the list as it is now, when the record is no longer the one that was seen. */
  refresh(): void;
}

export function isMissing(read: Promise<{ response: Response }>): Promise<boolean> {
  return read.then(({ response }) => response.status === 404);
}

/** Succeeds once the record is gone, whoever removed it, and whether or not the answer came. */
export async function removeRecord(removal: Removal): Promise<void> {
  try {
    await unlessLost(removal.remove(), async () => (await removal.isGone()) || undefined);
  } catch (error) {
    if (toFailure(error).status === 404) return;
    if (isOutdated(error)) removal.refresh();
    throw error;
  }
}
