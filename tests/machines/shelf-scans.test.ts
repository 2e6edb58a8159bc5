// What the delivery's and the count's screen shows and sends, beyond the paths of its chart.
import { expect, test } from 'vitest';
import { shelvesMachine } from '#machines/stock/shelves/shelves.ts';
import { useServer } from '#tests/paths/support/replay.ts';
import { createServices } from '#tests/support/device.ts';
import { sell } from '#tests/support/orders.ts';
import { failNextCall, run } from '#tests/support/running.ts';

const server = useServer();
const SUBMIT = { type: 'list.submitted' };
let skus = 0;

async function newArticle() {
  const code = `SKU-${(skus += 1)}`;
  return { code, shelf: `${await sell(server.owner, { sizesSkus: [code] })}/` };
}

function open(task = 'delivery') {
  const app = createServices(server, { token: server.owner.token });
  const screen = run(shelvesMachine, { app, task });
  async function scan(...codes) {
    screen.press(...codes.map((code) => ({ type: 'code.scanned', code })));
    return (await screen.until((snapshot) => snapshot.matches('listing.ready'))).context;
  }
  const edit = (change) => screen.press({ type: 'list.edited', edit: change }).context;
  return { ...screen, app, scan, edit };
}

test('the field starts empty, and an empty scan looks nothing up', async () => {
  const { app, press, scan } = open();
  expect(press().context.text).toBe('');
  expect((await scan(' ')).list.doubts).toEqual([]);
  expect(app.wire.calls).toEqual([]);
});

test('a code that the server will not take is set aside, and the next is found', async () => {
  const { code } = await newArticle();
  const { app, scan } = open();
  failNextCall(app, 400);
  expect((await scan('???', code)).list).toMatchObject({
    doubts: [{ code: '???', articles: [], total: 0 }],
    lines: [{ qty: '1' }],
  });
});

test("a scan clears the list's fault, and leaves those of the lines", async () => {
  const [first, second] = [await newArticle(), await newArticle()];
  const { press, scan, edit } = open();
  expect(press(SUBMIT).context.errors.list).toMatch(/au moins un/);
  expect((await scan(first.code)).errors).toEqual({});

  expect(edit({ kind: 'quantity', shelf: first.shelf, qty: 'douze' }).scanned).toBeUndefined();
  press(SUBMIT);
  expect((await scan(second.code)).errors).toEqual({ [first.shelf]: expect.any(String) });
});

test("a list that another tab has mended no longer shows this one's fault", () => {
  const { press } = open();
  expect(press(SUBMIT, { type: 'otherTab.changedList' }).context.errors).toEqual({});
});

test("a delivery's note is in the product's history, and its report can be closed", async () => {
  const { code, shelf } = await newArticle();
  const { press, send, scan, edit } = open();
  await scan(code);
  edit({ kind: 'note', note: 'BL 12' });
  expect((await send(SUBMIT)).context.report.lines).toHaveLength(1);
  const { body } = await server.owner.get(`/api/products/${shelf}movements`);
  expect(body[0]).toMatchObject({ cause: 'delivery', change: 1, note: 'BL 12' });
  expect(press({ type: 'report.closed' }).context.report).toBeUndefined();
});
