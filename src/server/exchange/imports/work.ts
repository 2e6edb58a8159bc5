import type { CatalogueImport } from '#api/schema.d.ts';
import { asFault, asRefusal } from '#server/platform/http/errors.ts';
import type { Shop } from '#server/platform/shop.ts';
import type { Watch } from './plan.ts';

type Progress = NonNullable<CatalogueImport['progress']>;

/** Work that goes on after its request is answered, and that later requests ask about. */
export class Work {
  /** Absent once it has ended. */
  progress: Progress | undefined;
  /** In French. Work that was stopped has none. */
  failure: string | undefined;
  /** It never rejects. */
  readonly ended: Promise<void>;
  readonly #stopper = new AbortController();

  constructor(shop: Shop, step: Progress['step'], perform: (watch: Watch) => Promise<void>) {
    const { signal } = this.#stopper;
    this.progress = { step, done: 0 };
    const onProgress = (progress: Progress): void => {
      this.progress &&= progress;
    };
    const end = (error?: unknown): void => {
      this.progress = undefined;
      if (error === undefined || signal.aborted) return;
      const refused = asRefusal(error);
      if (!refused) shop.warn(error, 'work on an import failed');
      this.failure = (refused ?? asFault(error)).message;
    };
    this.ended = perform({ signal, onProgress }).then(end, end);
  }

  get isRunning(): boolean {
    return this.progress !== undefined;
  }

  /** Work that is past its last chance to stop is waited for. */
  stop(): Promise<void> {
    this.#stopper.abort();
    return this.ended;
  }
}
