import { word, type Wording } from '#domain/texts/texts.ts';
import type { Command } from './command.ts';

export type Download = Command<{ data: Blob; response: Response }>;

/** A link cannot carry the token, so the file is fetched, then saved under the server's name for it. */
export function saveDownload(fallbackName: string, notice: Wording): Download['conclude'] {
  return ({ data, response }, { files, notify, texts }) => {
    const name = /filename="(.+?)"/.exec(response.headers.get('Content-Disposition') ?? '')?.[1];
    files.save(name ?? fallbackName, data);
    notify({ tone: 'success', text: word(notice, texts) });
  };
}
