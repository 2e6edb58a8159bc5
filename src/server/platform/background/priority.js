import { getPriority, setPriority } from 'node:os';

/** A tenth of the server's share of a busy core. Much less, and a busy machine starves the work. */
const BACKGROUND_PRIORITY = 10;

/**
 * @param {number} [pid] By default the caller: on Linux its thread, elsewhere its whole process.
 * @returns {void}
 */
export function giveWayToShoppers(pid = 0) {
  try {
    setPriority(pid, Math.max(getPriority(), BACKGROUND_PRIORITY));
  } catch {
    // Some sandboxes forbid it. The work is then done at the server's own priority.
  }
}
