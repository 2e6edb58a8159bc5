import { buffer } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { writeSheet } from '#server/platform/sheets/write.ts';
import { useApi } from '#tests/support/api.ts';
import { readyToOrder } from '#tests/support/orders.ts';
import { importStatement, previewStatement, shipParcel } from '#tests/support/statements.ts';
import { everyRow } from './support/every-row.ts';

const api = useApi();
const courier = 'Rapide Colis';
const HEADER = 'N° commande;Code à barres;Statut;Montant encaissé;Frais de livraison;Net à payer';

/** Orders 1 to `count` are on the road as RP001…, each for `due` dinars. */
async function onTheRoad(count) {
  const world = await readyToOrder(api);
  const orders = [];
  for (let rank = 1; rank <= count; rank += 1)
    orders.push(await shipParcel(world, courier, `RP00${rank}`));
  const { admin } = world;
  return {
    admin,
    orders,
    due: orders[0].totalPrice,
    preview: async (file, query) =>
      (await previewStatement(admin, file, { courier, ...query })).body,
    record: (file, query) => importStatement(admin, file, { courier, ...query }),
  };
}

const outcomesOf = ({ lines }) => lines.map(({ row, outcome }) => `${row} ${outcome}`);
const lessFee = (dinars) => (dinars - 7).toFixed(3);

test('every row is accounted for, and the preview is what gets recorded', async () => {
  const { admin, orders, due, preview, record } = await onTheRoad(6);
  const [first, , , , refused] = orders;
  await admin.post(`/api/orders/${refused._id}/events`, { type: 'refuse' });
  const file = [
    'Relevé de décembre',
    HEADER,
    `#${first.number};;Livré;${due} DT;-7;${lessFee(due)}`,
    `;rp 002;LIVRÉE;${due};7;${lessFee(due - 2)}`,
    ';RP003;Livré;douze;7;',
    `;RP004;En cours de livraison;${due};;`,
    `;RP005;Retour livré;${due};3;-3`,
    ';ZZ999;Livré;20;7;13',
    ';ZZ999;Livré;20;7;13',
    `;6,19E+12;Livré;${due};7;`,
    `;RP006;Perdu;${due};7;`,
    HEADER,
    'Total;;;;;999',
    'Arrêté le 25 décembre',
  ].join('\n');

  const before = await everyRow(api.db);
  const shown = await preview(file);
  expect(await everyRow(api.db)).toEqual(before);
  expect(outcomesOf(shown)).toEqual([
    '3 ok',
    '4 short',
    '5 unreadable',
    '6 pending',
    '7 ok',
    '8 unknown',
    '9 seen',
    '10 unreadable',
    '11 unreadable',
    '12 text',
    '13 wrong_total',
    '14 text',
  ]);
  expect(shown.lines[2].causes).toEqual([
    expect.stringMatching(/^Colonne D \(Montant encaissé\) : « douze »/),
  ]);
  expect(shown.expected).toBeCloseTo(2 * due - 14 - 2 - 3 + 13, 3);

  const { status, body } = await record(file, { digest: shown.digest });
  expect([status, body.received, body.statement]).toEqual([201, shown.expected, shown]);
  const statuses = [];
  for (const { _id } of orders) statuses.push((await admin.get(`/api/orders/${_id}`)).body.status);
  expect(statuses).toEqual(['delivered', 'delivered', 'shipped', 'shipped', 'refused', 'shipped']);
  const flags = (await admin.get('/api/money/flags')).body;
  expect(flags.map(({ kind }) => kind).sort()).toEqual(['short', 'unknown']);
});

test('a statement counts once however it is saved again, until its payment is cancelled', async () => {
  const { admin, due, preview, record } = await onTheRoad(1);
  const file = `Suivi;Encaissé;Frais\nRP001;${due};7\n00123;20;7\n;;1`;
  const answers = await Promise.all([record(file), record(file)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
  const { payment } = answers.find(({ status }) => status === 201).body;

  const columns = ['Fees', 'Tracking', 'COD'].map((header) => ({ header }));
  const rows = [
    [7, 123, 20],
    [1, null, null],
    [7, 'rp-001', due],
  ];
  const saved = await buffer(await writeSheet('xlsx', { name: 'Feuil1', columns, rows }));
  expect(outcomesOf(await preview(saved))).toEqual(['2 seen', '3 seen', '4 seen']);
  expect(outcomesOf(await preview('Suivi;Encaissé;Frais\nRP001;9;7\n;;1'))).toEqual([
    '2 duplicate',
    '3 unknown',
  ]);

  await admin.post(`/api/money/payments/${payment}/cancellation`, { reason: 'Erreur.' });
  expect(outcomesOf(await preview(file))).toEqual(['2 ok', '3 unknown', '4 unknown']);
});

test('columns are mapped once for a courier, and found again when they move', async () => {
  const { due, preview, record } = await onTheRoad(2);
  const file = `Truc;Sous;Part\nRP001;${due};7`;
  expect(await preview(file)).toMatchObject({ mappedBy: 'guessed', lines: [] });
  expect((await record(file)).body.message).toContain('indiquez la colonne');
  expect((await record(file, { courier: ' ' })).body.fields).toHaveProperty('courier');
  expect((await record(file, { trackingColumn: 0, netColumn: 9 })).status).toBe(400);
  expect((await record(file, { trackingColumn: 0, netColumn: 0 })).status).toBe(400);
  expect((await record(file, { trackingColumn: 0, collectedColumn: 1, feeColumn: 2 })).status).toBe(
    201,
  );

  const next = `PART,truc,Sous\n7,RP002,${due}`;
  expect(await preview(next, { courier: 'RAPIDE colis' })).toMatchObject({
    mappedBy: 'remembered',
    lines: [{ outcome: 'ok', fee: 7 }],
  });
  expect((await preview(next, { courier: 'Autre' })).mappedBy).toBe('guessed');
});

test('a preview that no longer holds records nothing, and a smaller transfer is flagged', async () => {
  const { admin, orders, due, preview, record } = await onTheRoad(2);
  const file = `Suivi;Montant\nRP001;${due}\nRP002;${due}`;
  const { digest } = await preview(file);
  await admin.post(`/api/orders/${orders[1]._id}/events`, { type: 'refuse' });
  const before = await everyRow(api.db);
  expect((await record(file, { digest })).body.code).toBe('statement_changed');
  expect(await everyRow(api.db)).toEqual(before);

  await record(`Suivi;Montant\nRP001;${due}`, { received: `${lessFee(due)} DT` });
  expect((await admin.get('/api/money/flags')).body).toMatchObject([{ kind: 'short', gap: 7 }]);
});

test.each([
  ['Frais;Retenue à la source', (due) => `${due};7;3,321`],
  ['RS 3 %;Net après retenue', (due) => `${due};-3,321;${lessFee(due - 3.321)}`],
])('with the columns %s, what is kept back is neither a fee nor a gap', async (headers, cells) => {
  const { admin, due, record } = await onTheRoad(1);
  const { body } = await record(
    `Suivi;Montant;${headers}\nRP001;${cells(due)}\nTotal;${cells(due)}`,
  );
  expect(outcomesOf(body.statement)).toEqual(['2 ok', '3 total']);
  expect(body.statement).toMatchObject({ fees: 7, withheld: 3.321 });
  const readBooks = async () => (await admin.get('/api/money')).body.all;
  const allTime = {
    collected: due,
    fee: 7,
    withheld: 3.321,
    received: Number(lessFee(due - 3.321)),
  };
  expect(await readBooks()).toMatchObject({ owed: 0, flags: { count: 0 }, allTime });

  await admin.post(`/api/money/payments/${body.payment}/cancellation`, { reason: 'Erreur.' });
  expect(await readBooks()).toMatchObject({ owed: due, allTime: { withheld: 0 } });
});

test('a charge that comes back in each statement counts each time', async () => {
  const { due, record } = await onTheRoad(2);
  for (const parcel of ['RP001', 'RP002']) {
    const { body } = await record(`Suivi;Montant;Frais\n${parcel};${due};6\nTimbre;;1`);
    expect(outcomesOf(body.statement)).toEqual(['2 ok', '3 unknown']);
    expect(body.received).toBe(Number(lessFee(due)));
  }
});

test('a statement of returns alone is a payment by the shop', async () => {
  const { admin, orders, record } = await onTheRoad(1);
  await admin.post(`/api/orders/${orders[0]._id}/events`, { type: 'refuse' });
  const { body } = await record('Suivi;Statut;Montant;Frais\nRP001;Retour;25;3', {
    received: '-3,000',
  });
  expect([body.received, outcomesOf(body.statement)]).toEqual([-3, ['2 ok']]);
  expect((await admin.get('/api/money/flags')).body).toEqual([]);
});

test.each([
  ['a total without a name', 'Suivi;Net\nA1;5\nA2;6\n;11', ['unknown', 'unknown', 'total']],
  ['a count of parcels', 'Date;Commande;Net\nhier;99;5\nTotal;1;5', ['unknown', 'total']],
  [
    'subtotals',
    'Suivi;Net\nA1;5\nSous-total;5\nA2;6\nSous-total;6\nTOTAL (2 colis);11',
    ['unknown', 'total', 'unknown', 'total', 'total'],
  ],
  ['an amount cut by its comma', 'Suivi,Montant,Frais\nA1,45,500,7', ['unreadable']],
  ['a parcel without an amount', 'Suivi;Montant\nRP001;', ['unreadable']],
  [
    'a return fee beside an amount',
    'Suivi;Montant;Frais;Frais de retour\nRP001;25;;3',
    ['unreadable'],
  ],
  ['a return that is paid for', 'Suivi;Statut;Net\nRP001;Retour;9', ['unreadable']],
  [
    'a return that the shop has not heard of',
    'Suivi;Statut;Montant\nRP001;Refusé;9',
    ['not_collected'],
  ],
])('%s is not taken for a payment', async (_, file, outcomes) => {
  const { preview } = await onTheRoad(1);
  expect((await preview(file)).lines.map(({ outcome }) => outcome)).toEqual(outcomes);
});

test('a column that the last statement lacked is read too', async () => {
  const { admin, orders, due, record } = await onTheRoad(3);
  await record(`Suivi;Montant;Frais\nRP001;${due};7`);
  const { body } = await record(
    `Suivi;Statut;Montant;Frais;Retenue à la source\nRP002;Livré;${due};7;1,5\nRP003;Retour;${due};3;`,
  );
  expect(outcomesOf(body.statement)).toEqual(['2 ok', '3 not_collected']);
  expect(body.statement.withheld).toBe(1.5);
  expect((await admin.get(`/api/orders/${orders[2]._id}`)).body.status).toBe('shipped');
});

test.each(['Résultat', 'Livraison', 'Type'])('statuses under « %s » are read', async (header) => {
  const { due, preview } = await onTheRoad(2);
  const shown = await preview(`Suivi;${header};Montant\nRP001;Livré;${due}\nRP002;Retour;${due}`);
  expect(outcomesOf(shown)).toEqual(['2 ok', '3 not_collected']);
});

test.each([
  ['Frais HT;Frais TTC', '7;8,33', 8.33],
  ['Frais TTC;TVA;Frais H.T.', '8,33;1,33;7', 8.33],
  ['Frais;Frais TTC', '7;8,33', 8.33],
  ['Frais hors TVA;TVA 19 %', '7;1,33', 8.33],
  ['Frais de livraison HT;Frais de livraison TTC;Frais de retour TTC', '7;8,33;1', 9.33],
  ['Frais de livraison;Frais de retour;Total des frais', '7;1;8', 8],
  ['Frais de livraison;Frais de retour;Commission', '7;1;0,5', 8.5],
  ['Frais;Poids;Code postal;N°;Contact;Timbre', '7;2,5;1002;1;98765432;0', 7],
])('under %s, %s is a fee of %d', async (headers, cells, fee) => {
  const { due, preview } = await onTheRoad(1);
  const shown = await preview(`Suivi;Montant;${headers}\nRP001;${due};${cells}\n;${due};${cells}`);
  expect(shown.lines).toMatchObject([{ outcome: 'ok', fee }, { outcome: 'total' }]);
});

test('a fee and its price with tax are never added, be they remembered or chosen', async () => {
  const { due, preview, record } = await onTheRoad(2);
  await record(`Suivi;Montant;Frais HT\nRP001;${due};7`);
  const file = `Suivi;Montant;Frais HT;Frais TTC\nRP002;${due};7;8,33`;
  expect((await preview(file)).fees).toBe(8.33);
  const both = { trackingColumn: 0, collectedColumn: 1, feeColumn: 2, otherFeeColumn: 3 };
  expect((await record(file, both)).body.fields.feeColumn).toContain('deux fois');
});

test.each([
  ['Frais;Timbre', '7;1', 'amounts'],
  ['Frais;TVA', '7;1,33', 'amounts'],
  ['Frais;Taxe', '7;0,7515', 'amounts'],
  ['Frais;Remise sur frais', '7;1', 'amounts'],
  ['Frais;Supplément poids', '7;2', 'amounts'],
  ['Frais;Montant assurance', '7;2', 'amounts'],
  [';;Frais', ';2;7', 'amounts'],
  ['Frais;Observation', '7;Refusé par le client', 'statuses'],
  ['Statut;État du paiement', 'Livré;Impayé', 'statuses'],
  ['Frais;Retourné ?', '7;Oui', 'statuses'],
])('under %s, %s is not recorded until the owner has chosen', async (headers, cells, holds) => {
  const { due, preview, record } = await onTheRoad(1);
  const file = `Suivi;Montant;${headers}\nRP001;${due};${cells}`;
  expect(await preview(file)).toMatchObject({ undecided: [{ column: 3, holds }], lines: [] });
  const { status, body } = await record(file);
  expect([status, body.fields.file]).toEqual([400, expect.stringMatching(/^Colonne D/)]);
  expect((await record(file, { ignoredColumns: '3' })).status).toBe(201);
});

test.each([
  ['Livré', 'Oui', 'Non', 'pending'],
  ['Livré ?', 'VRAI', 'FAUX', 'pending'],
  ['Retourné', 'Non', 'Oui', 'ok'],
  ['Retourné', '0', '1', 'ok'],
])('under %s, %s is a delivery and %s is none', async (header, arrived, other, outcome) => {
  const { admin, orders, due, preview, record } = await onTheRoad(2);
  await admin.post(`/api/orders/${orders[1]._id}/events`, { type: 'refuse' });
  const file = `Suivi;Montant;Frais;${header}\nRP001;${due};7;${arrived}\nRP002;${due};3;${other}`;
  expect((await preview(file)).undecided).toMatchObject([{ column: 3 }]);
  const chosen = { trackingColumn: 0, collectedColumn: 1, feeColumn: 2, statusColumn: 3 };
  expect(outcomesOf(await preview(file, chosen))).toEqual(['2 ok', `3 ${outcome}`]);
  expect((await record(file, chosen)).status).toBe(201);
  expect((await admin.get('/api/money')).body.all.allTime.collected).toBe(due);
});

test("the owner's choices are remembered, and a choice that leaves out money is refused", async () => {
  const { due, preview, record } = await onTheRoad(2);
  const fileFor = (parcel) => `Suivi;Montant;Frais;Timbre;Points\n${parcel};${due};7;1;12`;
  const partial = await preview(fileFor('RP001'), { trackingColumn: 0, collectedColumn: 1 });
  expect(partial.undecided.map(({ column }) => column)).toEqual([2, 3, 4]);
  await record(fileFor('RP001'), { moreFeeColumns: '3', ignoredColumns: '4' });
  expect(await preview(fileFor('RP002'))).toMatchObject({ mappedBy: 'remembered', fees: 8 });
});

test('« Référence » is read as the kind of number that names the parcels, or asked about', async () => {
  const world = await readyToOrder(api);
  const orders = [];
  for (const tracking of ['0002', '0001', '700123']) {
    orders.push(await shipParcel(world, courier, tracking));
  }
  const read = async (...references) => {
    const rows = references.map((reference) => `${reference};${orders[0].totalPrice}`);
    const file = ['Référence;Montant', ...rows].join('\n');
    const { lines, undecided } = (await previewStatement(world.admin, file, { courier })).body;
    return undecided[0]?.holds ?? lines.map(({ order }) => order?.number);
  };
  expect(await read('700123')).toEqual([3]);
  expect(await read('700123.0')).toEqual([3]);
  expect(await read('0002', '700123')).toEqual([1, 3]);
  expect(await read('2', '3')).toEqual([2, 3]);
  expect(await read('0002')).toBe('references');
});
