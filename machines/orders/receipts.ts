import type { Texts } from '#domain/texts/texts.ts';
import type { Command } from '#machines/shared/command.ts';

/** A guest has no session to close, so this is how they leave a borrowed phone clean. */
export function forgetReceipts(texts: Texts): Command {
  const messages = texts.guest.list;
  return {
    confirmation: {
      title: messages.forgetTitle,
      text: messages.forgetText,
      action: messages.forgetAction,
    },
    run: ({ storage, actors }) => {
      storage.remove('receipts');
      storage.remove('guestCheckoutKey');
      actors.checkout.send({ type: 'session.closed' });
      return Promise.resolve();
    },
    conclude: (_, { notify }) => {
      notify({ tone: 'success', text: messages.forgotten });
    },
  };
}
