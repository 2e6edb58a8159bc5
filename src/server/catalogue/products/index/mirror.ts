import { setImmediate as letOthersRun } from 'node:timers/promises';
import { sql } from 'kysely';
import { JsonWriter } from '#server/platform/db/json.ts';
import { prepared, type Slots } from '#server/platform/db/prepared.ts';
import { readRevision } from '#server/platform/db/revision.ts';
import type { Db } from '#server/platform/db/tables.ts';
import { readCategoryFinder } from '../category-sets.ts';
import { ORDERS } from '../listing-filters.ts';
import { Columns, LISTED_COLUMNS } from './columns.ts';
import { ListingView, type Orders } from './listing-view.ts';
import { SortOrder } from './sort-order.ts';
import { createRecentWords, type RecentWords } from './word-matches.ts';

const CHANGES_AT_ONCE = 5000;
const READ_COLUMNS = ['revision', 'product_key', ...LISTED_COLUMNS];

/** One flat list of numbers, `READ_COLUMNS` for each change: rows would cost several times more. */
const selectChanges = prepared((db, after: Slots<{ revision: number; key: number }>) => {
  const changes = db
    .selectFrom('product_changes')
    .leftJoin('products', 'products.key', 'product_key')
    .select(['revision', 'product_key', ...LISTED_COLUMNS])
    .where(sql<boolean>`(revision, product_key) > (${after.revision}, ${after.key})`)
    .orderBy('revision')
    .orderBy('product_key')
    .limit(sql.lit(CHANGES_AT_ONCE));
  const numbers = READ_COLUMNS.map((name) => `coalesce(cast(${name} as text), 'null')`);
  const list = new JsonWriter(db).list(
    sql.raw(`concat_ws(',', ${numbers.join()})`),
    'revision, product_key',
  );
  return db.selectFrom(changes.as('changes')).select(list.as('list'));
});

/** What is in memory at one `listing` revision. It is true only while the database is at it too. */
interface Reflection {
  revision: number;
  capacity: number;
  view: ListingView;
  recentWords: RecentWords;
}

function emptyOrders(): Orders {
  const orders = Object.entries(ORDERS).map(([name, by]) => [name, new SortOrder(by)]);
  return Object.fromEntries(orders) as Orders;
}

/** Follows the database's log of changes, whoever wrote them. The first reading loads everything. */
export class Mirror {
  /** Absent while it catches up, and after a failure to do so, which starts it afresh. */
  current: Reflection | undefined;
  #columns = new Columns();
  #orders = emptyOrders();
  #wordsRevision = 0;

  /** Callers take turns, and begin their snapshot in their turn. */
  async catchUp(snapshot: Db): Promise<void> {
    const revision = await readRevision(snapshot, 'listing');
    if (this.current?.revision === revision) return;
    const last = this.current && this.current.revision < revision ? this.current : undefined;
    this.current = undefined;
    if (!last) [this.#columns, this.#orders] = [new Columns(), emptyOrders()];

    await this.#applyChangesSince(snapshot, last?.revision ?? 0);
    const wordsRevision = await readRevision(snapshot, 'words');
    const keptWords = wordsRevision === this.#wordsRevision ? last?.recentWords : undefined;
    this.#wordsRevision = wordsRevision;
    const view = new ListingView({
      columns: this.#columns,
      orders: this.#orders,
      categories: await readCategoryFinder(snapshot),
    });
    const { capacity } = this.#columns;
    this.current = { revision, capacity, view, recentWords: keptWords ?? createRecentWords() };
  }

  /** In short steps, so that orders and product pages are served during a large import's. */
  async #applyChangesSince(snapshot: Db, revision: number): Promise<void> {
    const changed: number[] = [];
    let after = { revision: revision + 1, key: -1 };
    for (;;) {
      const [read] = await selectChanges(snapshot, after);
      const numbers = JSON.parse(read?.list ?? '[]') as (number | null)[];
      for (let at = 0; at < numbers.length; at += READ_COLUMNS.length) {
        after = { revision: numbers[at] ?? 0, key: numbers[at + 1] ?? 0 };
        this.#columns.put(after.key, numbers, at + 2);
        changed.push(after.key);
      }
      if (numbers.length < CHANGES_AT_ONCE * READ_COLUMNS.length) break;
      await letOthersRun();
    }
    if (changed.length === 0) return;
    for (const order of Object.values(this.#orders)) {
      order.update(this.#columns, changed);
      if (changed.length >= CHANGES_AT_ONCE) await letOthersRun();
    }
  }
}
