import type Sqlite from 'better-sqlite3';
import { writeAside } from './drafts.ts';
import { seal } from './seal.ts';

/** A table that the file does not have yet has no rows. */
export function countRows(handle: Sqlite.Database, table: 'migrations' | 'orders'): number {
  if (!handle.prepare('select 1 from sqlite_schema where name = ?').get(table)) return 0;
  return Number(handle.prepare(`select count(*) from ${table}`).pluck().get());
}

/** Backs up a file of any format version. It holds up the process, so no server may call it. */
export function backUpAsItIs(handle: Sqlite.Database, path: string): Promise<void> {
  return writeAside(path, async (draft) => {
    handle.prepare('vacuum into ?').run(draft);
    await seal(draft);
  });
}
