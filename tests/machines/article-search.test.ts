import { beforeAll, expect, test } from 'vitest';
import { orderEditorMessages } from '#domain/messages/order-editor.ts';
import { articleSearchMachine } from '#machines/orders/editor/article-search.ts';
import { useServer } from '#tests/paths/support/replay.ts';
import { createServices } from '#tests/support/device.ts';
import { sell } from '#tests/support/orders.ts';
import { failNextCall, run } from '#tests/support/running.ts';

const server = useServer();

const scans = (text) => [{ type: 'search.typed', text }, { type: 'search.submitted' }];

beforeAll(async () => {
  await sell(server.owner, { name: 'Collier' });
  await sell(server.owner, { name: 'Laisse' });
});

function openSearch() {
  const app = createServices(server, { token: server.owner.token });
  return { ...run(articleSearchMachine, { app, onPick: () => undefined }), app };
}

test('Enter on a name lists the products of that name alone', async () => {
  const { context } = await openSearch().send(...scans('collier'));
  expect(context).toMatchObject({ text: 'collier', findings: { named: [{ name: 'Collier' }] } });
});

test('an unknown code is announced when the next one has already taken its place', async () => {
  const { send, app } = openSearch();
  const { value, context } = await send(...scans('000111'), ...scans('laisse'));
  expect(app.notices).toEqual([
    { tone: 'warning', text: orderEditorMessages.missedScan('000111') },
  ]);
  expect([value, context.findings.named]).toMatchObject([{ open: 'found' }, [{ name: 'Laisse' }]]);
});

test('a code that was answered, or that failed, is not looked up again with the next', async () => {
  const { send, app } = openSearch();
  await send(...scans('collier'));
  failNextCall(app);
  expect((await send(...scans('000111'))).value).toEqual({ open: 'failed' });
  const { context } = await send(...scans('laisse'));
  expect([context.findings.named, app.notices]).toMatchObject([[{ name: 'Laisse' }], []]);
});
