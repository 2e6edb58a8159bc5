/** `days` days, of which `lastDay` is the last. */
export interface Period {
  days: number;
  lastDay: number;
}
