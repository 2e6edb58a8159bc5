import type { Kysely } from 'kysely';
import type { SalesTables } from '../dashboard/tables.ts';
import type { DeskTables } from '../desk/tables.ts';
import type { PictureSourceTables } from '../imports/pictures/tables.ts';
import type { ImportTables } from '../imports/tables.ts';
import type { JournalTables } from '../imports/write/tables.ts';
import type { MailTables } from '../mail/tables.ts';
import type { MoneyTables } from '../money/tables.ts';
import type { NumberingTables } from '../numbering/tables.ts';
import type { OrderTables } from '../orders/tables.ts';
import type { PaperTables } from '../paper/tables.ts';
import type { PictureTables } from '../pictures/tables.ts';
import type { ProductTables } from '../products/tables.ts';
import type { ShelfTables } from '../shelves/tables.ts';
import type { SlideTables } from '../slides/tables.ts';
import type { StatementTables } from '../statements/tables.ts';
import type { StockTables } from '../stock/tables.ts';
import type { UserTables } from '../users/tables.ts';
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
