import {
  PostgresAdapter,
  PostgresIntrospector,
  type CompiledQuery,
  type Dialect,
  type Driver,
  type QueryResult,
  type TransactionSettings,
} from 'kysely';
import { PostgresCompiler } from './postgres-compiler.ts';
import { PostgresPool, type Lease } from './postgres-pool.ts';
import type { ShopConnection, WriteKind } from './write-kind.ts';

function isRead({ query, sql }: CompiledQuery): boolean {
  return query.kind === 'SelectQueryNode' || /^\s*(?:select|show)\b/i.test(sql);
}

class PostgresConnection implements ShopConnection {
  writeKind: WriteKind = 'plain';
  readonly #pool: PostgresPool;
  #lease: Lease | undefined;

  constructor(pool: PostgresPool) {
    this.#pool = pool;
  }

  executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    if (this.#lease) return this.#lease.session.run(query);
    return isRead(query) ? this.#readAlone(query) : this.#writeAlone(query);
  }

  streamQuery(): never {
    throw new Error('Read large results page by page: this driver does not stream.');
  }

  async begin({ accessMode }: TransactionSettings): Promise<void> {
    const isSnapshot = accessMode === 'read only';
    this.#lease = await (isSnapshot
      ? this.#pool.beginSnapshot()
      : this.#pool.beginWrite(this.writeKind));
  }

  async end(ending: 'commit' | 'rollBack'): Promise<void> {
    const lease = this.#lease;
    this.#lease = undefined;
    await lease?.[ending]();
  }

  async #readAlone<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    const session = await this.#pool.borrow();
    try {
      return await session.run<Row>(query);
    } finally {
      session.release();
    }
  }

  async #writeAlone<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    const { session, commit, rollBack } = await this.#pool.beginWrite();
    const result = await session.run<Row>(query).catch(async (error: unknown) => {
      await rollBack();
      throw error;
    });
    await commit();
    return result;
  }
}

function driverFor(pool: PostgresPool): Driver {
  return {
    init: () => Promise.resolve(),
    acquireConnection: () => Promise.resolve(new PostgresConnection(pool)),
    beginTransaction: (connection: PostgresConnection, settings) => connection.begin(settings),
    commitTransaction: (connection: PostgresConnection) => connection.end('commit'),
    rollbackTransaction: (connection: PostgresConnection) => connection.end('rollBack'),
    releaseConnection: (connection: PostgresConnection) => connection.end('rollBack'),
    destroy: () => pool.close(),
  };
}

/**
 * Gives the guarantees of the SQLite dialect: writers take turns, a read never waits for them, and a
 * `read only` transaction is a snapshot.
 */
export function postgresDialect(url: string): Dialect {
  return {
    createDriver: () => driverFor(new PostgresPool(url)),
    createAdapter: () => new PostgresAdapter(),
    createQueryCompiler: () => new PostgresCompiler(),
    createIntrospector: (db) => new PostgresIntrospector(db),
  };
}
