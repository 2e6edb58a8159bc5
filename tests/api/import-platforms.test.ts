import { expect, test } from 'vitest';
import { useApi } from '../support/api.ts';
import { catalogueOf, importSheet } from '../support/imported-sheets.ts';

const api = useApi();

const bring = (...rows) => importSheet(api.shop, rows);

async function sizes(field) {
  const [product] = await catalogueOf(api.shop);
  return product.sizes.map((size) => size[field]);
}

test("PrestaShop's combinations add to their product's weight, and follow it", async () => {
  const products = 'Product ID;Active (0/1);Name *;Price tax excluded;Weight';
  const header = 'Product ID*;Value (Value:Position)*;Impact on price;Impact on weight';
  const combinations = [header, '1;Petite:0;-10;-0.500000', '1;Grande:1;20;1,25'];
  await bring(products, '1;1;Niche;100;4');
  await bring(...combinations);
  expect(await sizes('weight')).toEqual([3500, 5250]);
  expect((await bring(products, '1;1;Niche;100;4')).changes).toEqual([]);

  await bring(products, '1;1;Niche;100;5');
  expect(await sizes('weight')).toEqual([4500, 6250]);
  expect((await bring(...combinations)).changes).toEqual([]);

  await bring(header, '1;Moyenne:2;;', '1;Petite:0;;-9');
  expect(await sizes('weight')).toEqual([0, 6250, 5000]);
  expect(await sizes('price')).toEqual([90_000, 120_000, 100_000]);
});

test('a known product that WooCommerce calls sold out has no stock left', async () => {
  await bring('Réf;Nom;Prix;Stock', 'A;Os;3;7', 'B;Bol;4;8');
  const plan = await bring('ID,SKU,In stock?', '1,A,0', '2,B,1');
  expect(plan).toMatchObject({ errors: [], warnings: [] });
  const products = await catalogueOf(api.shop);
  expect(Object.fromEntries(products.map(({ name, stock }) => [name, stock]))).toEqual({
    Os: 0,
    Bol: 8,
  });
});

test("an inventory's rows for one size are applied or refused together", async () => {
  await bring('Handle,Title,Option1 Value,Variant Price', 'pull,Pull,S,9');
  const plan = await bring(
    'Handle,Title,Option1 Value,Location,Available',
    'pull,Pull,S,Tunis,2',
    'pull,Pull,S,Sfax,2',
    'pull,Pull,M,Tunis,1',
    'pull,Pull,M,Sfax,5',
  );
  expect(plan.errors.map(({ row }) => row)).toEqual([4, 5]);
  expect(await catalogueOf(api.shop)).toMatchObject([{ stock: [4] }]);
});
