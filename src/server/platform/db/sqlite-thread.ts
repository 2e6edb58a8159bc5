import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import Sqlite from 'better-sqlite3';
import { CompiledQuery, type QueryResult } from 'kysely';

/** Given as text, so that it runs alike from the sources and from the bundle. */
const THREAD = `
  const { parentPort, workerData } = require('node:worker_threads');
  const statements = new Map();
  let handle;
  function run({ sql, parameters }) {
    if (!handle) {
      handle = new (require(workerData.driver))(workerData.file, { fileMustExist: true });
      for (const pragma of workerData.pragmas) handle.pragma(pragma);
    }
    if (sql === 'rollback' && !handle.inTransaction) return { rows: [] };
    if (statements.size >= 50) statements.clear();
    if (!statements.has(sql)) statements.set(sql, handle.prepare(sql));
    const statement = statements.get(sql);
    if (statement.reader) return { rows: statement.all(parameters) };
    return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
  }
  parentPort.on('message', (query) => {
    if (query === 'stop') {
      handle?.close();
      return parentPort.close();
    }
    try {
      parentPort.postMessage({ result: run(query) });
    } catch ({ message, code }) {
      parentPort.postMessage({ message, code });
    }
  });`;

type Answer = { result: QueryResult<unknown> } | { message: string; code?: string };

/** Waits for the writer's turn, in which it calls `begin`, and answers the function that ends it. */
type TakeTurn = (begin: () => Promise<unknown>) => Promise<() => void>;

/** A session on another thread, whose longest statement or commit holds up no request. */
export class SqliteThread {
  readonly #worker: Worker;
  readonly #takeTurn: TakeTurn;
  readonly #waiting: ((answer: Answer) => void)[] = [];
  readonly #exited: Promise<void>;
  #ending: Answer | undefined;
  #endTurn: (() => void) | undefined;

  constructor(file: string, pragmas: readonly string[], takeTurn: TakeTurn) {
    const driver = createRequire(import.meta.url).resolve('better-sqlite3');
    const workerData = { driver, file, pragmas };
    // It keeps nothing from one statement to the next, so more room would only hold garbage.
    const resourceLimits = { maxYoungGenerationSizeMb: 6 };
    this.#takeTurn = takeTurn;
    this.#worker = new Worker(THREAD, { eval: true, execArgv: [], workerData, resourceLimits });
    this.#worker.on('message', (answer: Answer) => this.#waiting.shift()?.(answer));
    this.#worker.on('error', ({ message }: Error) => (this.#ending = { message }));
    this.#exited = new Promise((resolve) => {
      this.#worker.on('exit', () => {
        this.#ending ??= { message: 'The database thread has ended.' };
        for (const answer of this.#waiting.splice(0)) answer(this.#ending);
        resolve();
      });
    });
  }

  /** Bytes come back as a `Uint8Array`. */
  async run<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const answer =
      this.#ending ??
      (await new Promise<Answer>((resolve) => {
        this.#worker.postMessage({ sql, parameters });
        this.#waiting.push(resolve);
      }));
    if ('result' in answer) return answer.result as QueryResult<Row>;
    const { message, code } = answer;
    throw code === undefined ? new Error(message) : new Sqlite.SqliteError(message, code);
  }

  async begin(): Promise<void> {
    this.#endTurn = await this.#takeTurn(() => this.#send('begin immediate'));
  }

  /** The log is copied once the other writers can go on. No commit depends on that. */
  async commit(): Promise<void> {
    await this.#send('commit');
    this.#giveWay();
    await this.#send('pragma wal_checkpoint(PASSIVE)').catch(() => undefined);
  }

  async rollBack(): Promise<void> {
    try {
      await this.#send('rollback');
    } finally {
      this.#giveWay();
    }
  }

  async close(): Promise<void> {
    this.#worker.postMessage('stop');
    await this.#exited;
    this.#giveWay();
  }

  #send(sql: string): Promise<unknown> {
    return this.run(CompiledQuery.raw(sql));
  }

  #giveWay(): void {
    this.#endTurn?.();
    this.#endTurn = undefined;
  }
}
