import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import type { SqliteSession } from './sqlite-session.ts';

const PAGES_WORTH_COPYING = 2000;
/** A log starts over only once it is wholly copied, which under steady writing takes the writer. */
export const MAX_LOG_PAGES = 10_000;
/** Only a bulk write leaves this much to copy, which would hold the writer for seconds. */
const TOO_MANY_PAGES = 1.5 * MAX_LOG_PAGES;
const IDLE_MS = 10_000;

/** Given as text, so that it runs alike from the sources and from the bundle. */
const THREAD = `
  const { parentPort, workerData } = require('node:worker_threads');
  const handle = new (require(workerData.driver))(workerData.file, { fileMustExist: true });
  parentPort.on('message', (order) => {
    if (order === 'copy') return parentPort.postMessage(handle.pragma('wal_checkpoint(PASSIVE)'));
    handle.close();
    parentPort.close();
  });`;

interface Thread {
  worker: Worker;
  idle: NodeJS.Timeout;
  exited: Promise<void>;
}

/**
 * Copies the write-ahead log into the database on another thread: done by the writer, that would
 * hold up every request. No commit depends on it, since the log itself is durable.
 */
export class Checkpoints {
  readonly #file: string;
  #thread: Thread | undefined;
  #isBusy = false;
  #hasFailed = false;
  #isWriterSpared = false;

  constructor(file: string) {
    this.#file = file;
  }

  /** Call it between two transactions of the writer. */
  startIfDue(writer: SqliteSession): void {
    const state = writer.prepare('pragma wal_checkpoint(NOOP)').get();
    const { log, checkpointed } = state as { log: number; checkpointed: number };
    this.#spare(writer, log - checkpointed > TOO_MANY_PAGES && !this.#hasFailed);
    if (this.#isBusy || log - checkpointed < PAGES_WORTH_COPYING) return;
    this.#isBusy = true;
    this.#thread ??= this.#startThread();
    this.#thread.idle.refresh();
    this.#thread.worker.postMessage('copy');
  }

  async stop(): Promise<void> {
    this.#isBusy = true;
    this.#thread?.worker.ref();
    this.#thread?.worker.postMessage('stop');
    await this.#thread?.exited;
    this.#isBusy = false;
  }

  #spare(writer: SqliteSession, isSpared: boolean): void {
    if (isSpared === this.#isWriterSpared) return;
    writer.handle.pragma(`wal_autocheckpoint = ${isSpared ? 0 : MAX_LOG_PAGES}`);
    this.#isWriterSpared = isSpared;
  }

  #startThread(): Thread {
    const driver = createRequire(import.meta.url).resolve('better-sqlite3');
    const workerData = { driver, file: this.#file };
    const worker = new Worker(THREAD, { eval: true, execArgv: [], workerData });
    const idle = setTimeout(() => void this.stop(), IDLE_MS).unref();
    worker.on('message', () => (this.#isBusy = false));
    // The writer then copies the log itself, and it is a commit that reports a failing disk.
    worker.on('error', () => (this.#hasFailed = true));
    worker.unref();
    const exited = new Promise<void>((resolve) => {
      worker.on('exit', () => {
        clearTimeout(idle);
        this.#thread = undefined;
        resolve();
      });
    });
    return { worker, idle, exited };
  }
}
