import type { Kysely } from 'kysely';
import * as accounts from './migrations/001-accounts.ts';
import * as catalogue from './migrations/002-catalogue.ts';
import * as orders from './migrations/003-orders.ts';
import * as slides from './migrations/004-slides.ts';
import * as sales from './migrations/005-sales.ts';
import * as vocabulary from './migrations/006-vocabulary.ts';
import * as outbox from './migrations/007-outbox.ts';
import * as revision from './migrations/008-revision.ts';
import * as orderLookups from './migrations/009-order-lookups.ts';
import * as productJson from './migrations/010-product-json.ts';
import * as lifecycle from './migrations/011-lifecycle.ts';
import * as desk from './migrations/012-desk.ts';
import * as orderEdits from './migrations/013-order-edits.ts';
import * as staff from './migrations/014-staff.ts';
import * as invoices from './migrations/015-invoices.ts';
import * as ledger from './migrations/016-ledger.ts';
import * as statements from './migrations/017-statements.ts';
import * as formerPrices from './migrations/018-former-prices.ts';
import * as stockMovements from './migrations/019-stock-movements.ts';
import * as importJournal from './migrations/020-import-journal.ts';
import * as importRecords from './migrations/021-import-records.ts';
import * as pictureSources from './migrations/022-picture-sources.ts';
import * as stockRequests from './migrations/023-stock-requests.ts';
import * as renamedSizes from './migrations/024-renamed-sizes.ts';
import * as buyers from './migrations/025-buyers.ts';
import * as shelfWork from './migrations/025-catalogue.ts';
import * as importMerges from './migrations/025-import-merges.ts';
import * as orderSearch from './migrations/025-order-search.ts';
import * as paidPrices from './migrations/025-paid-prices.ts';
import * as restores from './migrations/025-restores.ts';
import * as strayLines from './migrations/025-stray-lines.ts';
import * as requests from './migrations/025-requests.ts';
import type { Db } from './tables.ts';

/** A migration's number is its place in this list. It may have several steps. Once released, it is never edited. */
const MIGRATIONS = [
  accounts,
  catalogue,
  orders,
  slides,
  sales,
  vocabulary,
  outbox,
  revision,
  orderLookups,
  productJson,
  lifecycle,
  desk,
  orderEdits,
  staff,
  invoices,
  ledger,
  statements,
  formerPrices,
  stockMovements,
  importJournal,
  importRecords,
  pictureSources,
  stockRequests,
  renamedSizes,
  [paidPrices, buyers, orderSearch, shelfWork, restores, strayLines, importMerges, requests],
];

export const FORMAT_VERSION = MIGRATIONS.length;

/** The data was written by a later release, whose tables this one would damage. */
export class NewerDataError extends Error {}

/** All in one transaction, so that a crash or a second process never meets half a schema. */
export async function migrate(db: Db, upTo = FORMAT_VERSION): Promise<void> {
  await db.transaction().execute(async (trx) => {
    await trx.schema
      .createTable('migrations')
      .ifNotExists()
      .addColumn('number', 'integer', (column) => column.primaryKey())
      .addColumn('applied_at', 'bigint', (column) => column.notNull())
      .execute();
    const applied = await trx.selectFrom('migrations').select('number').execute();
    if (applied.length > FORMAT_VERSION) throw new NewerDataError();
    for (const [index, migration] of [...MIGRATIONS.entries()].slice(applied.length, upTo)) {
      // A migration knows the tables of its own time, not today's.
      for (const step of [migration].flat()) await step.up(trx as unknown as Kysely<unknown>);
      await trx
        .insertInto('migrations')
        .values({ number: index + 1, applied_at: Date.now() })
        .execute();
    }
  });
}
