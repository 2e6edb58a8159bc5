import type { ReorderLine } from '#api/schema.d.ts';
import { USUAL_OUTLOOK, type Outlook } from '#domain/stock/to-reorder.ts';
import { inSnapshot } from '#server/platform/db/snapshot.ts';
import { pageFrom } from '#server/platform/http/answers.ts';
import type { Handlers } from '#server/platform/http/handler.ts';
import { sheetAnswer } from '#server/platform/sheets/write.ts';
import type { Shop } from '#server/platform/shop.ts';
import { openProduct, showSaved } from '../products/handlers.ts';
import { editArticle } from './article.ts';
import { readHistory } from './history.ts';
import { reorderSheet } from './reorder-sheet.ts';
import { listToReorder } from './to-reorder.ts';

type StockOperation = 'listMovements' | 'editArticle' | 'listToReorder' | 'exportToReorder';

export function stockHandlers({ db, now }: Shop): Handlers<StockOperation> {
  const linesFor = (outlook: Outlook): Promise<ReorderLine[]> =>
    inSnapshot(db, (snapshot) => listToReorder(snapshot, outlook, now()));

  return {
    listMovements: ({ params, query }) =>
      inSnapshot(db, async (snapshot) =>
        readHistory(snapshot, await openProduct(snapshot, params.id, true), query),
      ),

    editArticle: ({ params, body, caller }) =>
      db.transaction().execute(async (trx) => {
        const stored = await openProduct(trx, params.id, true);
        await editArticle(trx, stored, body, { at: now(), by: caller.name });
        return showSaved(trx, params.id);
      }),

    async listToReorder({ query }) {
      const lines = await linesFor({ ...USUAL_OUTLOOK, ...query });
      return pageFrom(lines, query);
    },

    async exportToReorder({ query }) {
      const outlook = { ...USUAL_OUTLOOK, ...query };
      const sheet = reorderSheet(await linesFor(outlook), outlook.days);
      return sheetAnswer('a-commander', query.format ?? 'csv', sheet);
    },
  };
}
