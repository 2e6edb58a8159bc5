import { expect, test } from 'vitest';
import { MAX_STATEMENT_BYTES } from '#domain/books/statement-columns.ts';
import { statementMessages } from '#domain/messages/statements.ts';
import { statementImportMachine } from '#machines/books/statement-import.ts';
import { useServer } from '#tests/paths/support/replay.ts';
import { createServices } from '#tests/support/device.ts';
import { sell } from '#tests/support/orders.ts';
import { failNextCall, loseNextAnswer, run } from '#tests/support/running.ts';
import { shipParcel } from '#tests/support/statements.ts';

const server = useServer();
const CONFIRM = { type: 'import.confirmed' };
const RESTART = { type: 'import.restarted' };
const GUESSED = { trackingColumn: 0, collectedColumn: 1 };
let statements = 0;

const chooses = (file) => ({ type: 'file.chosen', file });
const picks = (role, index) => ({ type: 'column.chosen', role, index });
const received = (text) => ({ type: 'received.typed', received: text });

function openImport(hold) {
  const app = createServices(server, { token: server.owner.token, hold });
  return { ...run(statementImportMachine, { app }), app };
}

/** The preview of two lines, of which the shop has shipped the first. */
async function openPreview() {
  const { owner } = server;
  const courier = `Rapide ${(statements += 1)}`;
  const shop = { admin: owner, customer: owner, product: await sell(owner) };
  const ship = (line) => shipParcel(shop, courier, `RP${statements}X${line}`);
  const { totalPrice } = await ship(1);
  const lines = [1, 2].map((line) => `RP${statements}X${line};${totalPrice};0;0`);
  const file = new File([['Suivi;Montant;A;B', ...lines].join('\n')], 'releve.csv');
  const screen = openImport();
  await screen.send({ type: 'courier.typed', courier }, chooses(file));
  return { ...screen, file, ship };
}

test('naming the courier clears its error, and a file may weigh just the limit', () => {
  const { press } = openImport(/preview/);
  const weighing = (size) => chooses(new File([new Uint8Array(size)], 'releve.csv'));
  expect(press(weighing(1)).context.problem.about).toBe('courier');
  expect(press({ type: 'courier.typed', courier: 'Rapide' }).context.problem).toBeUndefined();
  expect(press(weighing(MAX_STATEMENT_BYTES + 1)).context.problem.about).toBe('file');
  expect(press(weighing(MAX_STATEMENT_BYTES)).value).toBe('reading');
});

test('columns chosen in quick succession are all added to the guessed ones', async () => {
  const { send } = await openPreview();
  const { context } = await send(picks('feeColumn', 2), picks('otherFeeColumn', 3));
  expect(context.preview.mapping).toEqual({ ...GUESSED, feeColumn: 2, otherFeeColumn: 3 });
});

test('a column whose preview failed is given up, and the error goes with the next try', async () => {
  const { send, app } = await openPreview();
  failNextCall(app);
  const failed = (await send(picks('feeColumn', 2))).context;
  expect([failed.chosen, failed.problem.about]).toEqual([GUESSED, 'call']);
  const { preview, problem } = (await send(picks('withheldColumn', 3))).context;
  expect([preview.mapping, problem]).toEqual([{ ...GUESSED, withheldColumn: 3 }, undefined]);
});

test('an unclear amount is refused beside its field, until it is typed again', async () => {
  const { press } = await openPreview();
  expect(press(received('cinq'), CONFIRM).context.problem.about).toBe('received');
  expect(press(received('5')).context.problem).toBeUndefined();
});

test('a statement that is already recorded is refused as such', async () => {
  const { send, file } = await openPreview();
  await send(CONFIRM);
  await send(RESTART, chooses(file));
  const { problem } = (await send(CONFIRM)).context;
  expect(problem).toEqual({ about: 'call', message: statementMessages.nothingNew });
});

test('starting again while an outdated preview is redone leaves no error behind', async () => {
  const { press, send, until, ship, file } = await openPreview();
  await ship(2);
  press(CONFIRM);
  await until((snapshot) => snapshot.matches('reading'));
  expect(press(RESTART).context.problem).toBeUndefined();
  expect((await send(chooses(file))).value).toBe('reviewing');
});

test('a statement whose answer is lost is reported as it was recorded', async () => {
  const { send, app } = await openPreview();
  loseNextAnswer(app);
  const { report } = (await send(CONFIRM)).context;
  expect(report.statement.lines.map(({ outcome }) => outcome)).toEqual(['ok', 'unknown']);
  const { body } = await server.owner.get(
    `/api/money/entries?courier=Rapide ${statements}&kind=received`,
  );
  expect(body).toMatchObject([{ number: report.payment, amount: report.received }]);
});
