import { Failure } from '#domain/shared/failure.ts';
import type { Command } from './command.ts';

export function copyLink(link: string, texts: Record<'copied' | 'notCopied', string>): Command {
  return {
    run: ({ clipboard }) =>
      clipboard.write(link).catch(() => {
        throw new Failure({ code: 'clipboard', message: texts.notCopied, status: 0 });
      }),
    conclude: (_, { notify }) => {
      notify({ tone: 'success', text: texts.copied });
    },
  };
}
