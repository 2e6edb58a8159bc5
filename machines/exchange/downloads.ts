import { importScreenMessages } from '#domain/messages/import-screen.ts';
import type { SheetFormat } from '#domain/shared/sheet-files.ts';
import { settle } from '#machines/shared/answers.ts';
import { saveDownload, type Download } from '#machines/shared/download.ts';

function saveAs(format: SheetFormat): Download['conclude'] {
  return saveDownload(`catalogue.${format}`, importScreenMessages.downloads.done);
}

export function downloadSheet(kind: 'export' | 'template', format: SheetFormat): Download {
  const params = { query: { format } };
  return {
    run: ({ api }) => settle(api.GET(`/api/catalogue/${kind}`, { params, parseAs: 'blob' })),
    conclude: saveAs(format),
  };
}

export function downloadRefusedRows(id: string, format: SheetFormat): Download {
  const params = { path: { id }, query: { format } };
  return {
    run: ({ api }) => settle(api.GET('/api/imports/{id}/refused', { params, parseAs: 'blob' })),
    conclude: saveAs(format),
  };
}
