import { Kysely } from 'kysely';
import pg from 'pg';
import { migrate } from '#server/platform/db/migrate.ts';
import { postgresDialect } from '#server/platform/db/postgres-dialect.ts';
import type { Database } from '#server/platform/db/tables.ts';
import { startCluster } from './postgres-cluster.ts';

async function createTemplate(server: string): Promise<void> {
  const client = new pg.Client(server);
  await client.connect();
  await client.query('create database migrated').finally(() => client.end());
  const db = new Kysely<Database>({ dialect: postgresDialect(new URL('migrated', server).href) });
  await migrate(db).finally(() => db.destroy());
}

/** Gives the run a server, and on it the database that each test's own is copied from. */
export default async function setup(): Promise<() => Promise<void>> {
  const cluster = await startCluster().catch((error: unknown) => {
    // The message says what to do. Thrown, Vitest would bury it under "No test files found".
    console.error(error instanceof Error ? error.message : error);
    process.exit(1);
  });
  await createTemplate(cluster.url).catch(async (error: unknown) => {
    await cluster.dispose();
    throw error;
  });
  // Not `provide`: the mutation run loads the same harness outside Vitest.
  process.env.ANIMALERIE_TEST_POSTGRES = cluster.url;
  return () => cluster.dispose();
}
