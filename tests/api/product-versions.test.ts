import { beforeEach, expect, test } from 'vitest';
import { useApi } from '#tests/support/api.ts';
import { place, refused, sell } from '#tests/support/orders.ts';

const api = useApi();
let admin, product, version;

const save = (body) => admin.put(`/api/products/${product}`, body);
const read = async () => (await admin.get(`/api/products/${product}`)).body;

beforeEach(async () => {
  admin = await api.admin();
  product = await sell(admin);
  ({ version } = await read());
});

test.each([
  ['a sale', () => place(admin, [{ product, qty: 2 }])],
  ['another save', () => save({ name: 'Pâtée' })],
])(
  'after %s, an old version changes nothing, and the new one or none is saved',
  async (_, change) => {
    await change();
    const answer = await refused(admin, 409, () => save({ version, countInStock: 10 }));
    expect(answer.code).toBe('outdated_version');
    expect((await save({ version: version + 1, countInStock: 20 })).body.countInStock).toBe(20);
    expect((await save({ countInStock: 30 })).body).toMatchObject({
      countInStock: 30,
      version: version + 3,
    });
  },
);

test('of ten saves of one version, one wins', async () => {
  const names = Array.from({ length: 10 }, (_, index) => `Nom ${index}`);
  const answers = await Promise.all(names.map((name) => save({ version, name })));
  const statuses = answers.map(({ status }) => status);
  expect(statuses.toSorted()).toEqual([200, ...Array(9).fill(409)]);
  expect(await read()).toMatchObject({ name: names[statuses.indexOf(200)], version: version + 1 });
});

test('a version that is not a number is refused by name', async () => {
  const { fields } = await refused(admin, 400, () => save({ version: 'hier', name: 'Pâtée' }));
  expect(fields).toHaveProperty('version');
});
