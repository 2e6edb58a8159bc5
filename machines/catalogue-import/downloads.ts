import { importScreenMessages } from '#domain/messages/import-screen.ts';
import { settle } from '#machines/shared/answers.ts';
import type { Download } from '#machines/shared/papers.ts';

export type SheetFormat = 'xlsx' | 'csv';

function saveAs(format: SheetFormat): Download['conclude'] {
  return ({ data, response }, { files, notify }) => {
    const name = /filename="(.+?)"/.exec(response.headers.get('Content-Disposition') ?? '')?.[1];
    files.save(name ?? `catalogue.${format}`, data);
    notify({ tone: 'success', text: importScreenMessages.downloads.done });
  };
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
