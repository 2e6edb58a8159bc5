interface Schedule {
  firstMs: number;
  /** From the end of one run to the start of the next. */
  everyMs: number;
  onFault: (error: unknown) => void;
}

/** Runs a chore again and again, without keeping the process alive. Answers the way to stop. */
export function repeat(
  chore: (signal: AbortSignal) => Promise<void>,
  { firstMs, everyMs, onFault }: Schedule,
): () => Promise<void> {
  const stopping = new AbortController();
  let underWay = Promise.resolve();
  let timer = runAfter(firstMs);

  function runAfter(delay: number): NodeJS.Timeout {
    return setTimeout(() => {
      underWay = run();
    }, delay).unref();
  }

  async function run(): Promise<void> {
    await chore(stopping.signal).catch((error: unknown) => {
      if (!stopping.signal.aborted) onFault(error);
    });
    timer = runAfter(everyMs);
  }

  return async () => {
    stopping.abort();
    await underWay;
    clearTimeout(timer);
  };
}
