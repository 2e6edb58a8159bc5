import type { CatalogueImport } from '#api/schema.d.ts';
import { importMessages as messages } from '#domain/messages/import.ts';
import { visibleText } from '#domain/shared/text.ts';
import { Page } from '#server/platform/http/answers.ts';
import type { Handlers } from '#server/platform/http/handler.ts';
import { conflict } from '#server/platform/http/refusals.ts';
import { sheetAnswer } from '#server/platform/sheets/write.ts';
import type { Shop } from '#server/platform/shop.ts';
import type { Draft } from './draft.ts';
import { Drafts } from './drafts.ts';
import { History } from './history.ts';
import { readRecord } from './records.ts';
import { refusedTable } from './refused.ts';
import { remarkOf, type Report } from './report.ts';
import { listWarningGroups, listWarningsOf } from './warning-groups.ts';

type ImportHandlers = Handlers<
  | 'listImports'
  | 'startImport'
  | 'getImport'
  | 'discardImport'
  | 'addImportPictures'
  | 'previewImport'
  | 'applyImport'
  | 'undoImport'
  | 'listImportChanges'
  | 'listImportRemarks'
  | 'listImportWarningGroups'
  | 'exportRefusedRows'
>;

/** Takes what must be done as the server closes, while the database is still open. */
export type OnClose = (close: () => Promise<unknown>) => void;

export function importHandlers(shop: Shop, onClose: OnClose): ImportHandlers {
  const drafts = new Drafts(shop);
  const history = new History(shop);
  onClose(() => Promise.all([drafts.close(), history.close()]));

  const describe = async (id: string): Promise<CatalogueImport> =>
    drafts.find(id)?.describe() ?? (await history.read(id));

  const reportOf = async (id: string): Promise<Report> =>
    drafts.find(id)?.report ?? (await history.report(id));

  const draftOf = async (id: string): Promise<Draft> => {
    const draft = drafts.find(id);
    if (draft) return draft;
    await readRecord(shop.db, id);
    throw conflict('import_applied', messages.alreadyApplied);
  };

  return {
    listImports: ({ query }) => history.list(query),

    async startImport({ query, caller, readFile }) {
      const { name, bytes } = await readFile();
      const fileName = visibleText(query.fileName ?? name) || messages.unnamedFile;
      return (await drafts.start(bytes, fileName, caller.name, query.sheet)).describe();
    },

    getImport: ({ params }) => describe(params.id),

    async discardImport({ params }) {
      await draftOf(params.id);
      await drafts.discard(params.id);
      return { message: messages.discarded };
    },

    async addImportPictures({ params, query, readFile }) {
      const draft = await draftOf(params.id);
      const { name, bytes } = await readFile();
      await draft.addPictures(query.fileName ?? name, bytes);
      return describe(params.id);
    },

    async previewImport({ params, body }) {
      await (await draftOf(params.id)).startPreview(body);
      return describe(params.id);
    },

    async applyImport({ params, query, caller }) {
      await drafts.find(params.id)?.startApplying(caller.name, query.version);
      return describe(params.id);
    },

    async undoImport({ params, caller }) {
      if (drafts.find(params.id)) throw conflict('not_applied', messages.notApplied);
      return history.startUndoing(params.id, caller.name);
    },

    listImportChanges: async ({ params, query }) =>
      (await reportOf(params.id)).changes(query.kind ?? 'created', query),

    async listImportRemarks({ params, query }) {
      const { kind = 'error', group } = query;
      const report = await reportOf(params.id);
      if (kind === 'warning' && group !== undefined) return listWarningsOf(report, group, query);
      const { rows, total } = await report.remarks(kind, query);
      return new Page(rows.map(remarkOf), total);
    },

    listImportWarningGroups: async ({ params, query }) =>
      listWarningGroups(await reportOf(params.id), query),

    async exportRefusedRows({ params, query }) {
      const table = refusedTable((await reportOf(params.id)).refused());
      return sheetAnswer('lignes-refusees', query.format ?? 'csv', table);
    },
  };
}
