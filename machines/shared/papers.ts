import type { PaperKind } from '#api/schema.d.ts';
import { phrase } from '#domain/texts/texts.ts';
import { settle } from './answers.ts';
import { saveDownload, type Download } from './download.ts';

const ISSUED_PATHS = {
  invoice: '/api/orders/{id}/invoice',
  creditNote: '/api/orders/{id}/credit-note',
} as const;

const save = saveDownload('document.pdf', phrase('paper.saved'));

export function downloadIssued(kind: keyof typeof ISSUED_PATHS, id: string): Download {
  return {
    run: ({ api }) =>
      settle(api.GET(ISSUED_PATHS[kind], { params: { path: { id } }, parseAs: 'blob' })),
    conclude: save,
  };
}

export function downloadPapers(kind: PaperKind, orders: readonly string[]): Download {
  return {
    run: ({ api }) =>
      settle(api.POST('/api/papers', { body: { kind, orders: [...orders] }, parseAs: 'blob' })),
    conclude: save,
  };
}
