import type { Breathe } from '#server/platform/pace.ts';
import type { Listing } from '../listed.ts';
import type { Entry, Slot, Target } from './model.ts';
import { placeLines, setHome, type Placing } from './placing.ts';
import type { RowReport } from './row-report.ts';

/** The products that one of a row's cells fits. */
export interface Fit {
  field: 'parent' | 'barcode' | 'name';
  value: string;
  targets: Target[];
  /** There are others, which were not looked at. */
  hasMore: boolean;
}

/** The state of the search for each entry's home. */
export class Matching implements Placing {
  readonly source: Listing['source'];
  readonly entries: readonly Entry[];
  readonly targets: readonly Target[];
  readonly report: RowReport;
  readonly breathe: Breathe;
  /** The sizes that the shop has. */
  readonly slots: Slot[] = [];
  readonly sharedBarcodes = new Set<string>();
  /** For an entry with no home, the first cell that fitted several. */
  readonly doubts = new Map<Entry, Fit>();
  #homeless: readonly Entry[];

  private constructor(given: Given) {
    this.source = given.source;
    this.entries = this.#homeless = given.entries;
    this.targets = given.targets;
    this.report = given.report;
    this.breathe = given.breathe;
  }

  static async of(given: Given): Promise<Matching> {
    const matching = new Matching(given);
    const barcodes = new Set<string>();
    for (const { lines } of given.entries) {
      await given.breathe();
      for (const { barcode, isRefused } of lines) {
        if (barcode === '' || isRefused) continue;
        (barcodes.has(barcode) ? matching.sharedBarcodes : barcodes).add(barcode);
      }
    }
    for (const { slots } of given.targets) matching.slots.push(...slots);
    return matching;
  }

  homeless(): readonly Entry[] {
    this.#homeless = this.#homeless.filter(({ home, isRefused }) => !home && !isRefused);
    return this.#homeless;
  }

  /** Settles the entry in the one product that fits, if there is just one. */
  choose(entry: Entry, fit: Fit): boolean {
    const [target, other] = fit.targets;
    if (!target) return false;
    if (other || fit.hasMore) {
      if (!this.doubts.has(entry)) this.doubts.set(entry, fit);
      return false;
    }
    this.doubts.delete(entry);
    setHome(entry, target);
    placeLines(entry, target, this);
    return true;
  }
}

type Given = Pick<Matching, 'source' | 'entries' | 'targets' | 'report' | 'breathe'>;
