import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { isUnavailable } from '#server/db/errors.ts';
import { readFact, writeFact } from '#server/db/facts.ts';
import { useApi } from '#tests/support/api.ts';

const api = useApi();

const onWriter = (statement) => api.db.transaction().execute((trx) => statement.execute(trx));

test('commits are durable', async () => {
  const { rows } = await onWriter(sql`select * from pragma_synchronous, pragma_journal_mode`);
  expect(rows).toEqual([{ synchronous: 2, journal_mode: 'wal' }]);
});

test('a full database is an outage, which ends when there is room again', async () => {
  const large = 'x'.repeat(1_000_000);
  await onWriter(sql`pragma max_page_count = 1`);
  await expect(writeFact(api.db, 'large', large)).rejects.toSatisfy(isUnavailable);
  expect(await readFact(api.db, 'large')).toBeUndefined();
  await onWriter(sql`pragma max_page_count = 1000000`);
  await writeFact(api.db, 'large', large);
  expect(await readFact(api.db, 'large')).toHaveLength(large.length);
});
