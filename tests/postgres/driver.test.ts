import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { isUnavailable } from '#server/platform/db/errors.ts';
import { readFact, writeFact } from '#server/platform/db/facts.ts';
import { useApi } from '#tests/support/api.ts';
import { insertProduct, productOf } from '#tests/support/import-plans.ts';
import { runSql } from '#tests/support/postgres.ts';

const api = useApi();

const cutConnections = () =>
  runSql(
    api.databaseUrl,
    `select pg_terminate_backend(pid, 20000) from pg_stat_activity
     where datname = current_database() and pid != pg_backend_pid()`,
  );

test('a connection lost in a transaction is an outage that undoes it, and passes', async () => {
  const cut = api.db.transaction().execute(async (trx) => {
    await writeFact(trx, 'colour', 'blue');
    await readFact(api.db, 'colour');
    await cutConnections();
  });
  await expect(cut).rejects.toSatisfy(isUnavailable);
  expect(await readFact(api.db, 'colour')).toBeUndefined();
  await writeFact(api.db, 'colour', 'red');
  expect(await readFact(api.db, 'colour')).toBe('red');
});

test('a statement that runs out of time is an outage, and frees the turn', async () => {
  const slow = api.db.transaction().execute(async (trx) => {
    await sql`set local statement_timeout = 1`.execute(trx);
    await sql`select pg_sleep(600)`.execute(trx);
  });
  await expect(slow).rejects.toSatisfy(isUnavailable);
  await writeFact(api.db, 'colour', 'red');
  expect((await sql`show statement_timeout`.execute(api.db)).rows).toEqual([
    { statement_timeout: '30s' },
  ]);
});

test('a transaction that ignores a failed statement does not pass for committed', async () => {
  const careless = api.db.transaction().execute(async (trx) => {
    await sql`select 1 / 0`.execute(trx).catch(() => undefined);
  });
  await expect(careless).rejects.toThrow('failed statement');
});

test('an error does not quote the refused row', async () => {
  const insert = sql`insert into users (id, password_hash) values ('id', ${'hash-of-mine'})`;
  const error = await insert.execute(api.db).catch((thrown) => thrown);
  expect(error.code).toBe('23502');
  expect(JSON.stringify(error)).not.toContain('hash-of-mine');
});

test('more waiting writers than connections hold no reader up', async () => {
  let writes;
  await api.db.transaction().execute(async () => {
    writes = Array.from({ length: 30 }, (_, n) => writeFact(api.db, 'count', String(n)));
    expect(await readFact(api.db, 'count')).toBeUndefined();
  });
  await Promise.all(writes);
  expect(await readFact(api.db, 'count')).toBe('29');
});

test("every stored column of text sorts by its bytes, whatever the server's language", async () => {
  const { rows } = await sql`
    select distinct collation_name from information_schema.columns
    natural join information_schema.tables
    where table_schema = 'public' and table_type = 'BASE TABLE' and data_type = 'text'`.execute(
    api.db,
  );
  expect(rows).toEqual([{ collation_name: 'C' }]);
});

test('saving products one by one leaves searches few pending words to scan', async () => {
  const wordsOf = (at) => Array.from({ length: 200 }, (_, word) => `mot${at}x${word}`).join(' ');
  for (let at = 0; at < 60; at += 1) {
    const product = productOf(`Article ${at}`, { description: wordsOf(at) });
    await api.db.transaction().execute((trx) => insertProduct(trx, product, { createdAt: 0 }));
  }

  const { rows } =
    await sql`select gin_clean_pending_list('product_search_by_word') as pages`.execute(api.db);
  // 64 kB, and the save that passed them.
  expect(rows[0].pages).toBeLessThanOrEqual(10);
});
