import type { Handlers } from '../http/handler.ts';
import type { Shop } from '../shop.ts';

export function importHandlers(
  _shop: Shop,
): Handlers<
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
  | 'exportRefusedRows'
> {
  const todo = (): never => {
    throw new Error('To write.');
  };
  return {
    listImports: todo,
    startImport: todo,
    getImport: todo,
    discardImport: todo,
    addImportPictures: todo,
    previewImport: todo,
    applyImport: todo,
    undoImport: todo,
    listImportChanges: todo,
    listImportRemarks: todo,
    exportRefusedRows: todo,
  };
}
