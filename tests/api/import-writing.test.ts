import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { DEFAULT_SETTINGS } from '#domain/settings/settings.ts';
import { RESERVATION_MS } from '#server/catalogue/writer/reservation.ts';
import { MOST_INDEXED_AT_ONCE, repairSearch } from '#server/catalogue/writer/search-backlog.ts';
import { readJournalEntries } from '#server/exchange/imports/write/journal.ts';
import { undoImport } from '#server/exchange/imports/write/undo.ts';
import { variedProduct } from '#tests/bench/api/products.ts';
import { Random } from '#tests/bench/api/random.ts';
import { startApi, useApi } from '#tests/support/api.ts';
import { addProduct, listNames } from '#tests/support/catalogue.ts';
import {
  apply,
  insertProduct,
  knownByName,
  manyOf,
  planOf,
  removeProduct,
  replaceProduct,
  sizeOf,
  write,
} from '#tests/support/import-plans.ts';
import { readIndexedWords } from '#tests/support/derived-rows.ts';
import { place, stockOf } from '#tests/support/orders.ts';
import { expectMovementsToSum } from '#tests/support/stock.ts';
import { everyRow } from './support/every-row.ts';

const api = useApi();

const rowsOf = (db, table) => db.selectFrom(table).selectAll().execute();
const buy = async (id, qty) => place(await api.customer(), [{ product: id, size: 'normal', qty }]);
const indexedWords = (db) => db.transaction().execute(readIndexedWords);

/** But for the search index's own tables, which keep a trace of what was taken out of them. */
async function storedRows() {
  const tables = Object.entries(await everyRow(api.db));
  return tables.filter(([name]) => !name.startsWith('product_search_'));
}

async function expectRefusal(plan, cause) {
  const before = await storedRows();
  await expect(apply(api, plan)).rejects.toMatchObject({
    status: 409,
    code: 'catalogue_changed',
    message: expect.stringContaining(cause),
  });
  expect(await storedRows()).toEqual(before);
}

/** All that is stored of the catalogue, and what changed since `since`, ids and clocks aside. */
async function catalogueOf(db, since) {
  const names = new Map((await rowsOf(db, 'category_sets')).map((set) => [set.key, set.names]));
  const revisions = Object.fromEntries(
    (await rowsOf(db, 'revisions')).map((row) => [row.topic, row.number]),
  );
  const rows = {
    products: (await rowsOf(db, 'products')).map((row) => ({
      ...row,
      category_set: names.get(row.category_set),
    })),
    search: (await indexedWords(db)).map(({ key, words }) => [key, words.split(' ').sort()]),
    searchRows: (await sql`select count(*) as count from product_search`.execute(db)).rows,
    changed: (await rowsOf(db, 'product_changes'))
      .filter(({ revision }) => revision > (since.listing ?? 0) && revision <= revisions.listing)
      .map((row) => row.product_key),
    revised: Object.keys(revisions).filter((topic) => revisions[topic] > (since[topic] ?? 0)),
  };
  for (const table of ['product_sizes', 'product_json', 'product_words', 'vocabulary']) {
    rows[table] = await rowsOf(db, table);
  }
  Object.assign(since, revisions);
  const textOf = (row) => JSON.stringify(row).replace(/\b[0-9a-f]{24}\b/, 'ID');
  return Object.entries(rows).map(([name, list]) => [name, list.map(textOf).sort()]);
}

test('a bulk write leaves the same rows as saving the products one by one', async () => {
  const twin = await startApi();
  onTestFinished(() => twin.close());
  const seen = [{}, {}];
  const expectSame = async (oneByOne) => {
    await twin.db.transaction().execute(oneByOne);
    expect(await catalogueOf(api.db, seen[0])).toEqual(await catalogueOf(twin.db, seen[1]));
    await expectMovementsToSum(api.db);
  };
  const random = new Random(7);
  const pictures = Array.from({ length: 9 }, (_, at) => `/uploads/${at}.webp`);
  const varied = (number) => variedProduct(random, number, pictures);
  const odd = {
    description: '« 50 % » "l\'été"\n\\ قطط 🐈',
    sizes: [sizeOf({ price: 9_995, formerPrice: 12_345, weight: 80 })],
    stock: [0],
  };
  const nameAt = (at) => ({ name: `Article ${at}` });

  const creation = await planOf(
    api.db,
    manyOf(60, (at) => (at === 0 ? odd : { ...varied(at), ...nameAt(at) })),
  );
  const created = await apply(api, creation);
  await expectSame(async (trx) => {
    for (const { after } of [...creation.changes].reverse()) {
      await insertProduct(trx, after, { createdAt: api.clock.now() });
    }
  });

  const edits = [
    (at) => ({ size: { price: 1000 + at, formerPrice: 9000 }, promotion: 0 }),
    (at) => ({ stock: at }),
    (at) => ({ active: at % 4 === 0, size: { barcode: `00${at}` } }),
    () => ({ category: ['Oiseaux', 'Chat'] }),
    (at) => varied(100 + at),
  ];
  const update = await planOf(
    api.db,
    manyOf(55, (at) => edits[at % edits.length](at)),
  );
  const updated = await apply(api, update);
  await expectSame(async (trx) => {
    for (const { known, after } of update.changes) await replaceProduct(trx, known.key, after);
  });

  await undoImport(api.shop, updated);
  await expectSame(async (trx) => {
    for (const { known } of update.changes) await replaceProduct(trx, known.key, known.product);
  });

  await undoImport(api.shop, created);
  await expectSame(async (trx) => {
    for (let key = 1; key <= 60; key += 1) await removeProduct(trx, key);
  });
});

test('new products are listed in the file’s order, found, and journalled', async () => {
  await listNames(api);
  const id = await write(api, manyOf(620));

  expect(await listNames(api, { limit: 3 })).toEqual(['Article 0', 'Article 1', 'Article 2']);
  expect(await listNames(api, { keyword: 'articl 617' })).toEqual(['Article 617']);
  const { total, entries } = await readJournalEntries(api.db, id, 'created', {
    offset: 499,
    limit: 2,
  });
  expect([total, entries.map(({ row, after }) => [row, after.name])]).toEqual([
    620,
    [
      [501, 'Article 499'],
      [502, 'Article 500'],
    ],
  ]);
  expect((await api.get(`/api/products/${entries[1].productId}`)).body.name).toBe('Article 500');
  expect(await rowsOf(api.db, 'key_reservations')).toEqual([]);
});

test('the shop sells and saves while an import is staged, and shows nothing of it', async () => {
  const admin = await api.admin();
  const { _id } = await addProduct(admin, { name: 'Litière' });
  const plan = await planOf(api.db, {
    ...manyOf(510),
    Litière: { stock: 20, size: { price: 12_000 } },
  });
  let meanwhile;
  const seen = [];
  const look = async () => {
    for (const query of [{}, { keyword: 'article' }, { keyword: 'article', sort: 'name' }]) {
      seen.push(await listNames(api, query));
    }
  };
  const onProgress = ({ done }) => {
    if (done === 500)
      meanwhile = Promise.all([buy(_id, 2), addProduct(admin, { name: 'Collier' })]);
  };

  await apply(api, plan, { onProgress, within: look });
  await meanwhile;

  expect(seen.flat().filter((name) => name.startsWith('Article'))).toEqual([]);
  expect(seen[0]).toContain('Litière');
  expect(await stockOf(admin, _id)).toBe(18);
  expect(await listNames(api, { keyword: 'collier' })).toEqual(['Collier']);
  expect(await rowsOf(api.db, 'products')).toHaveLength(512);
  await expectMovementsToSum(api.db);
});

test('what was sold, edited or reviewed since the preview is kept', async () => {
  const admin = await api.admin();
  await write(api, { Litière: {}, Collier: {} });
  const { Litière: litter, Collier: collar } = await knownByName(api.db);
  const plan = await planOf(api.db, {
    Litière: { stock: 20, description: 'Agglomérante' },
    Collier: { promotion: 10 },
  });
  await buy(litter.id, 2);
  await admin.put(`/api/products/${litter.id}`, { name: 'Sable' });
  await (
    await api.customer()
  ).post(`/api/products/${collar.id}/reviews`, { rating: 4, comment: 'Bien' });

  const id = await apply(api, plan, { by: 'Amel' });

  expect((await api.get('/api/products')).body).toMatchObject([
    { name: 'Collier', promotion: 10, rating: 4, numReviews: 1 },
    { name: 'Sable', description: 'Agglomérante', countInStock: 18 },
  ]);
  const { entries } = await readJournalEntries(api.db, id, 'updated', { offset: 0, limit: 1 });
  expect(entries).toMatchObject([{ before: { stock: 3 }, after: { stock: 18 } }]);
  const words = (await rowsOf(api.db, 'vocabulary')).map(
    ({ word, products }) => `${word} ${products}`,
  );
  expect(words.sort()).toEqual(['agglomerante 1', 'chat 2', 'collier 1', 'sable 1']);
  expect(await rowsOf(api.db, 'stock_movements')).toContainEqual(
    expect.objectContaining({ cause: 'import', change: 15, source: id, by_name: 'Amel' }),
  );
});

test('SKUs may pass between products, and a demo product becomes the owner’s', async () => {
  await write(api, { A: { size: { sku: '01' } }, B: { size: { sku: '02' } }, C: {} });
  await api.db.updateTable('products').set({ is_demo: 1 }).execute();

  await write(api, {
    A: { size: { sku: '02' } },
    B: { size: { sku: '03' } },
    C: { stock: 1 },
    D: { size: { sku: '01' } },
  });

  const skus = Object.values(await knownByName(api.db)).map(
    ({ product }) => product.name + product.sizes[0].sku,
  );
  expect(skus.sort()).toEqual(['A02', 'B03', 'C', 'D01']);
  expect((await rowsOf(api.db, 'products')).map((row) => row.is_demo)).toEqual([0, 0, 0, 0]);
});

test('a plan that the catalogue has outrun is refused, and writes nothing', async () => {
  const admin = await api.admin();
  const { _id } = await addProduct(admin, { name: 'Litière' });

  const ofDeleted = await planOf(api.db, { Litière: { stock: 9 }, Collier: {} });
  await admin.delete(`/api/products/${_id}`);
  // It gets the same key, and reaches the same version.
  await addProduct(admin, { name: 'Sable' });
  await expectRefusal(ofDeleted, '« Litière » a été supprimé');

  const ofSku = await planOf(api.db, { Laisse: { size: { sku: 'L-1' } } });
  const ofBarcode = await planOf(api.db, { Longe: { size: { barcode: '0042' } } });
  await addProduct(admin, { name: 'Harnais', sizesSkus: ['l-1'], sizesBarcodes: ['0042'] });
  await expectRefusal(ofSku, 'une référence');
  await expectRefusal(ofBarcode, '« Harnais » existe');

  const ofStock = await planOf(api.db, { Sable: { stock: 20 } });
  await apply(api, ofStock);
  await expectRefusal(ofStock, 'un autre import');

  const ofCounted = await planOf(api.db, { Sable: { stock: 40 } });
  await admin.put(`/api/products/${ofCounted.changes[0].known.id}`, { countInStock: 39 });
  await expectRefusal(ofCounted, 'un inventaire');

  const ofCategory = await planOf(api.db, { Cage: { category: ['Oiseaux'] } });
  const categories = JSON.parse(
    JSON.stringify(DEFAULT_SETTINGS.categories).replace('Oiseaux', 'Volière'),
  );
  expect((await admin.put('/api/settings', { categories })).status).toBe(200);
  await expectRefusal(ofCategory, '« Oiseaux »');
});

test('of two processes that apply one file at once, only one creates its products', async () => {
  const other = await api.connect();
  onTestFinished(() => other.destroy());
  const plan = await planOf(api.db, manyOf(30));
  const beside = { clock: api.clock, shop: { ...api.shop, db: other } };

  const ends = await Promise.allSettled([apply(api, plan), apply(beside, plan)]);

  expect(ends.map(({ reason }) => reason?.code).sort()).toEqual(['catalogue_changed', undefined]);
  expect(await rowsOf(api.db, 'product_json')).toHaveLength(30);
  await other.destroy();
});

test('a fault or a stop at the last moment writes nothing', async () => {
  await write(api, { Litière: {} });
  const plan = await planOf(api.db, {
    Litière: { stock: 9, description: 'Fine' },
    Collier: { aliases: ['shopify:c'] },
  });
  const before = await storedRows();
  const stop = new AbortController();

  await expect(
    apply(api, plan, { within: () => Promise.reject(new Error('Fault')) }),
  ).rejects.toThrow('Fault');
  await expect(
    apply(api, plan, { signal: stop.signal, within: async () => stop.abort() }),
  ).rejects.toThrow('aborted');

  expect(await storedRows()).toEqual(before);
  await addProduct(await api.admin(), { name: 'Gamelle' });
  expect(await listNames(api)).toEqual(['Gamelle', 'Litière']);
});

test('an import that was taken for dead cannot finish on the keys that it lost', async () => {
  const plan = await planOf(api.db, manyOf(501));
  let sweeping;
  const onProgress = ({ done }) => {
    if (done !== 500) return;
    sweeping = api.db.updateTable('key_reservations').set({ expires_at: 0 }).execute();
    api.clock.advance(RESERVATION_MS);
  };

  await expect(apply(api, plan, { onProgress })).rejects.toThrow('interrompu');

  await sweeping;
  for (const table of ['products', 'product_json', 'product_search', 'key_reservations']) {
    expect(await rowsOf(api.db, table), table).toEqual([]);
  }
});

test('the words of many rewritten products follow the commit, or a repair if it is stopped', async () => {
  const count = MOST_INDEXED_AT_ONCE + 1;
  const found = async (keyword) =>
    Number((await api.get(`/api/products?keyword=${keyword}`)).headers['x-total-count']);
  let nextWriter;
  const thenAtOnce = (work) => async () => void (nextWriter = api.db.transaction().execute(work));
  await write(
    api,
    manyOf(count, () => ({ description: 'Poulet' })),
  );
  const plan = await planOf(
    api.db,
    manyOf(count, () => ({ description: 'Saumon' })),
  );
  const [{ known, after }] = plan.changes;

  const save = (trx) => replaceProduct(trx, known.key, { ...after, description: 'Agneau' });
  const id = await apply(api, plan, { within: thenAtOnce(save) });
  await nextWriter;
  expect([await found('saumon'), await found('agneau')]).toEqual([count - 1, 1]);

  // One more than is indexed at once must change again.
  await api.db.transaction().execute((trx) => replaceProduct(trx, known.key, after));
  const stopping = new AbortController();
  const within = thenAtOnce(async () => stopping.abort());
  const outcome = await undoImport(api.shop, id, { within, signal: stopping.signal });
  expect(outcome.restored).toBe(count);
  expect(await found('poulet')).toBeLessThan(count);

  await repairSearch(api.db);
  expect([await found('poulet'), await found('saumon')]).toEqual([count, 0]);
  expect((await rowsOf(api.db, 'facts')).filter(({ name }) => /unindexed/.test(name))).toEqual([]);
});
