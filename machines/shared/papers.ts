import type { PaperKind } from '#api/schema.d.ts';
import { paperMessages } from '#domain/messages/paper.ts';
import { settle } from './answers.ts';
import type { Command } from './command.ts';

export type Download = Command<{ data: Blob; response: Response }>;

const ISSUED_PATHS = {
  invoice: '/api/orders/{id}/invoice',
  creditNote: '/api/orders/{id}/credit-note',
} as const;

/** A link cannot carry the token, so the file is fetched, then saved under the server's name for it. */
const save: Download['conclude'] = ({ data, response }, { files, notify }) => {
  const name = /filename="(.+)"/.exec(response.headers.get('Content-Disposition') ?? '')?.[1];
  files.save(name ?? 'document.pdf', data);
  notify({ tone: 'success', text: paperMessages.saved });
};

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
