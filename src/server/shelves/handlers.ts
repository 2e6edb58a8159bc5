import type { StockReport } from '#api/schema.d.ts';
import type { ShelfTask } from '#domain/shelf-list.ts';
import { visibleText } from '#domain/text.ts';
import { inSnapshot } from '../db/snapshot.ts';
import type { Db } from '../db/tables.ts';
import { pageFrom } from '../http/answers.ts';
import type { Call, Handlers } from '../http/handler.ts';
import { once } from '../once.ts';
import { attemptOf } from '../orders/idempotency.ts';
import { moveStock } from '../products/stock.ts';
import type { Shop } from '../shop.ts';
import type { Origin } from '../stock/movements.ts';
import { weighLines, type Outcome } from './entries.ts';
import { findArticles } from './find.ts';
import { stockRequests } from './requests.ts';

async function carryOut(trx: Db, outcomes: Outcome[], origin: Origin): Promise<StockReport> {
  const lines: StockReport['lines'] = [];
  for (const { shelf, after, missing } of outcomes) {
    const { product, name, size, stock: before } = shelf.article;
    if (after !== before) {
      const moved = await moveStock(trx, { key: shelf.key, size, change: after - before }, origin);
      if (moved !== after) throw new Error('A shelf changed within its transaction.');
    }
    lines.push({ product, name, size, before, after, ...(missing > 0 && { missing }) });
  }
  return { lines };
}

export function shelfHandlers({
  db,
  now,
}: Shop): Handlers<'findStockArticles' | 'receiveGoods' | 'countShelves'> {
  const record =
    (task: ShelfTask) =>
    ({
      body,
      headers,
      caller,
    }: Call<'receiveGoods'> | Call<'countShelves'>): Promise<StockReport> => {
      const attempt = attemptOf(headers['Idempotency-Key'], { ...body, task });
      const note = visibleText(body.note ?? '') || undefined;
      return db.transaction().execute((trx) =>
        once(trx, stockRequests, attempt, async () => {
          const outcomes = await weighLines(trx, task, body.lines);
          return carryOut(trx, outcomes, { cause: task, at: now(), by: caller.name, note });
        }),
      );
    };

  return {
    findStockArticles: async ({ query }) => {
      const articles = await inSnapshot(db, (trx) => findArticles(trx, query.code ?? ''));
      return pageFrom(articles, query);
    },
    receiveGoods: record('delivery'),
    countShelves: record('count'),
  };
}
