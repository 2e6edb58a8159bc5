import type { Api } from '#api/client.ts';
import type { BlockedPhone } from '#api/schema.d.ts';
import { blockedPhoneMessages as messages } from '#domain/messages/blocked-phones.ts';
import { BLOCKED_PHONES_PATH, ORDER_LIST_PATH } from '#domain/shared/admin-links.ts';
import { listLocation } from '#domain/shared/admin-list.ts';
import { isBlank } from '#domain/shared/text.ts';
import type { App } from '#machines/app.ts';
import { dataOf, pageOf, unlessLost } from '#machines/shared/answers.ts';
import type { Command } from '#machines/shared/command.ts';
import type { FormDefinition } from '#machines/shared/form.ts';
import type { ListSource } from '#machines/shared/list-source.ts';
import { removeRecord } from '#machines/shared/removal.ts';
import type { Query } from '#machines/shared/request.ts';
import { spacedPhone } from './card-texts.ts';

const CALL = '/api/blocked-phones';

export const blockedPhoneList: ListSource<BlockedPhone, never> = {
  path: BLOCKED_PHONES_PATH,
  sortKeys: [],
  load: (api, query, signal) => pageOf(api.GET(CALL, { params: { query }, signal })),
};

export function ordersOfPhonePath(phone: string): string {
  return listLocation(ORDER_LIST_PATH, { keyword: phone, page: 1 });
}

async function findBlock(api: Api, phone: string): Promise<BlockedPhone | undefined> {
  const [block] = await dataOf(api.GET(CALL, { params: { query: { keyword: phone } } }));
  return block;
}

/** `phone` is in international form. */
export function blockQuery(phone: string): Query<boolean> {
  return {
    key: `block:${phone}`,
    load: async (api) => (await findBlock(api, phone))?.phone === phone,
  };
}

function sendBlock(app: App, phone: string): Promise<BlockedPhone> {
  return unlessLost(dataOf(app.api.POST(CALL, { body: { phone } })), () =>
    findBlock(app.api, phone),
  );
}

function announcing(refresh: () => void): (block: BlockedPhone, app: App) => void {
  return ({ phone }, { notify }) => {
    const link = { label: messages.seeOrders, href: ordersOfPhonePath(phone) };
    notify({ tone: 'success', text: messages.blocked, link });
    refresh();
  };
}

export function blockPhone(phone: string, refresh: () => void): Command<BlockedPhone> {
  return {
    confirmation: {
      title: messages.blockTitle(spacedPhone(phone)),
      text: messages.blockText,
      action: messages.block,
    },
    run: (app) => sendBlock(app, phone),
    conclude: announcing(refresh),
  };
}

export function blockForm(refresh: () => void): FormDefinition<{ phone: string }, BlockedPhone> {
  return {
    initialValues: { phone: '' },
    check: ({ phone }) => ({ phone: isBlank(phone) ? messages.phoneInvalid : undefined }),
    submit: ({ phone }, app) => sendBlock(app, phone),
    valuesAfter: () => ({ phone: '' }),
    conclude: announcing(refresh),
  };
}

export function unblockPhone({ _id: id, phone }: BlockedPhone, refresh: () => void): Command {
  return {
    confirmation: {
      title: messages.unblockTitle(spacedPhone(phone)),
      text: messages.unblockText,
      action: messages.unblock,
    },
    run: (app) =>
      removeRecord({
        remove: () => dataOf(app.api.DELETE(`${CALL}/{id}`, { params: { path: { id } } })),
        isGone: async () => (await findBlock(app.api, phone)) === undefined,
        refresh,
      }),
    conclude: (_, { notify }) => {
      notify({ tone: 'success', text: messages.unblocked });
      refresh();
    },
  };
}
