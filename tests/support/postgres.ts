import { randomBytes } from 'node:crypto';
import { inject } from 'vitest';

export interface TestDatabase {
  /** For `DATABASE_URL`. */
  url: string;
  drop(): Promise<void>;
}

/** Whether this is `npm run test:postgres`. */
export const onPostgres = inject('postgresUrl') !== undefined;

/** Runs SQL on a connection of its own, and answers the rows. */
export async function runSql(url: string, statement: string): Promise<Record<string, unknown>[]> {
  const { Client } = await import('pg');
  const client = new Client(url);
  await client.connect();
  try {
    return (await client.query(statement)).rows;
  } finally {
    await client.end();
  }
}

/**
 * A new database on the run's server: a copy of one with the shop's empty tables, unless `clauses`
 * say otherwise (`template template0` has no table).
 */
export async function createDatabase(clauses = 'template migrated'): Promise<TestDatabase> {
  const server = inject('postgresUrl');
  if (server === undefined) throw new Error('Run this test with "npm run test:postgres".');
  const name = `shop_${randomBytes(8).toString('hex')}`;
  await runSql(server, `create database ${name} ${clauses}`);
  return {
    url: new URL(name, server).href,
    drop: async () => void (await runSql(server, `drop database if exists ${name} with (force)`)),
  };
}
