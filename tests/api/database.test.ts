import { expect, onTestFinished, test } from 'vitest';
import { readFact, writeFact } from '#server/platform/db/facts.ts';
import { NewerDataError } from '#server/platform/db/migrate.ts';
import { useApi } from '#tests/support/api.ts';

const api = useApi();

test('a read neither waits for an open transaction nor sees it', async () => {
  await api.db.transaction().execute(async (trx) => {
    await writeFact(trx, 'colour', 'blue');
    expect(await readFact(trx, 'colour')).toBe('blue');
    expect(await readFact(api.db, 'colour')).toBeUndefined();
  });
  expect(await readFact(api.db, 'colour')).toBe('blue');
});

test('a read-only transaction is a snapshot that blocks no write', async () => {
  await writeFact(api.db, 'colour', 'blue');
  const snapshot = api.db.transaction().setAccessMode('read only');
  await snapshot.execute(async (trx) => {
    await readFact(trx, 'colour');
    await writeFact(api.db, 'colour', 'red');
    expect(await readFact(trx, 'colour')).toBe('blue');
  });
  expect(await snapshot.execute((trx) => readFact(trx, 'colour'))).toBe('red');
});

test('a failed transaction undoes its own writes, and no other', async () => {
  let outside;
  const failed = api.db.transaction().execute(async (trx) => {
    await writeFact(trx, 'inside', 'yes');
    outside = writeFact(api.db, 'outside', 'yes');
    await readFact(trx, 'inside');
    throw new Error('fault');
  });
  await expect(failed).rejects.toThrow('fault');
  await outside;
  expect(await readFact(api.db, 'inside')).toBeUndefined();
  expect(await readFact(api.db, 'outside')).toBe('yes');
});

test('two openings of one database take turns to write', async () => {
  const second = await api.connect();
  onTestFinished(() => second.destroy());
  const increment = (db) =>
    db.transaction().execute(async (trx) => {
      await writeFact(trx, 'count', String(Number((await readFact(trx, 'count')) ?? 0) + 1));
    });
  await Promise.all(Array.from({ length: 20 }, (_, n) => increment(n % 2 ? second : api.db)));
  expect(await readFact(second, 'count')).toBe('20');
});

test('foreign keys hold', async () => {
  const orphan = { digest: 'x', user_id: 'nobody', created_at: 0, expires_at: 0 };
  await expect(api.db.insertInto('tokens').values(orphan).execute()).rejects.toThrow(
    /foreign key/i,
  );
});

test('data from a later release is refused', async () => {
  await api.db.insertInto('migrations').values({ number: 999, applied_at: 0 }).execute();
  await expect(api.connect()).rejects.toThrow(NewerDataError);
});
