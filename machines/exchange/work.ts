// The server works in the background. These actors start its work, then follow it to its end.
import { fromPromise } from 'xstate';
import type { CatalogueImport, ImportChoices } from '#api/schema.d.ts';
import { toFailure } from '#domain/shared/failure.ts';
import type { Services } from '#machines/ports.ts';
import { dataOf } from '#machines/shared/answers.ts';
import { readImport } from './calls.ts';

export const POLL_MS = 400;
export const RETRY_MS = 2000;

const WORKING: readonly CatalogueImport['status'][] = ['previewing', 'applying', 'undoing'];
/** No answer, a busy shop, or a proxy that cannot reach it. */
const PASSING_STATUSES = [0, 429, 502, 503, 504];

export type WorkEvent =
  { type: 'work.progressed'; current: CatalogueImport } | { type: 'contact.lost' };

export interface Work {
  app: Services;
  current: CatalogueImport;
  tell: (event: WorkEvent) => void;
}

type Call = () => Promise<CatalogueImport>;

export const isWorking = ({ status }: CatalogueImport): boolean => WORKING.includes(status);

const isPassing = (error: unknown): boolean => PASSING_STATUSES.includes(toFailure(error).status);

async function pause({ app }: Work, milliseconds: number, signal: AbortSignal): Promise<void> {
  await new Promise<void>((resolve) => app.clock.setTimeout(resolve, milliseconds));
  signal.throwIfAborted();
}

async function untilAnswered(
  work: Work,
  call: Call,
  signal: AbortSignal,
): Promise<CatalogueImport> {
  for (;;) {
    try {
      return await call();
    } catch (error) {
      if (signal.aborted || !isPassing(error)) throw error;
      work.tell({ type: 'contact.lost' });
      await pause(work, RETRY_MS, signal);
    }
  }
}

async function follow(work: Work, start: Call, signal: AbortSignal): Promise<CatalogueImport> {
  const target = { app: work.app, id: work.current._id };
  const read: Call = () => untilAnswered(work, () => readImport(target, signal), signal);

  /** The answer alone may have been lost, or another tab was quicker: the server knows. */
  async function recover(error: unknown): Promise<CatalogueImport> {
    const found = await read();
    if (found.status !== work.current.status) return found;
    const told = isPassing(error) ? found.failure : undefined;
    return { ...found, failure: told ?? toFailure(error).message };
  }

  let current = isWorking(work.current) ? work.current : await start().catch(recover);
  while (isWorking(current)) {
    signal.throwIfAborted();
    work.tell({ type: 'work.progressed', current });
    await pause(work, POLL_MS, signal);
    current = await read();
  }
  return current;
}

/** A preview changes nothing, so it is asked for until the server hears. */
export const previewImport = fromPromise<CatalogueImport, Work & { choices: ImportChoices }>(
  ({ input, signal }) => {
    const options = { params: { path: { id: input.current._id } }, body: input.choices, signal };
    const ask: Call = () => dataOf(input.app.api.POST('/api/imports/{id}/preview', options));
    return follow(input, () => untilAnswered(input, ask, signal), signal);
  },
);

/** Asked once only: by a second time, the server may hold a preview that nobody has seen. */
export const applyImport = fromPromise<CatalogueImport, Work>(({ input, signal }) => {
  const params = { path: { id: input.current._id }, query: { version: input.current.version } };
  const ask: Call = () => dataOf(input.app.api.POST('/api/imports/{id}/apply', { params }));
  return follow(input, ask, signal);
});

export const undoImport = fromPromise<CatalogueImport, Work>(({ input, signal }) => {
  const params = { path: { id: input.current._id } };
  const ask: Call = () => dataOf(input.app.api.POST('/api/imports/{id}/undo', { params }));
  return follow(input, ask, signal);
});
