import type { Kysely } from 'kysely';
import type { UserTables } from '#server/accounts/tables.ts';
import type { SalesTables } from '#server/books/dashboard/tables.ts';
import type { MoneyTables } from '#server/books/money/tables.ts';
import type { PaperTables } from '#server/books/paper/tables.ts';
import type { ProductTables } from '#server/catalogue/products/tables.ts';
import type { ShelfTables } from '#server/catalogue/shelves/tables.ts';
import type { SlideTables } from '#server/catalogue/slides/tables.ts';
import type { StockTables } from '#server/catalogue/stock/tables.ts';
import type { PictureSourceTables } from '#server/exchange/imports/pictures/tables.ts';
import type { ImportTables } from '#server/exchange/imports/tables.ts';
import type { JournalTables } from '#server/exchange/imports/write/tables.ts';
import type { DeskTables } from '#server/orders/desk/tables.ts';
import type { OrderTables } from '#server/orders/tables.ts';
import type { StatementTables } from '#server/workflows/statements/tables.ts';
import type { MailTables } from '../mail/tables.ts';
import type { NumberingTables } from '../numbering/tables.ts';
import type { PictureTables } from '../pictures/tables.ts';
import type { RevisionTables } from './revision-tables.ts';

interface ShopTables {
  migrations: { number: number; applied_at: number };
  /** A row for each setting that the owner has saved, as JSON. The others follow the defaults. */
  settings: { name: string; value: string };
  facts: { name: string; value: string };
  rate_limits: { bucket: string; hits: number; ends_at: number };
}

/** Flags are 0 or 1 and times are epoch milliseconds, which every database stores alike. */
export type Database = ShopTables &
  RevisionTables &
  UserTables &
  ProductTables &
  StockTables &
  ShelfTables &
  ImportTables &
  JournalTables &
  PictureSourceTables &
  PictureTables &
  OrderTables &
  NumberingTables &
  PaperTables &
  DeskTables &
  SlideTables &
  StatementTables &
  SalesTables &
  MoneyTables &
  MailTables;

/** The database, or a transaction on it. */
export type Db = Kysely<Database>;
