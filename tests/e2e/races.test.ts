import { afterAll, beforeAll } from 'vitest';
import { testRaces } from '#tests/support/races.ts';
import { startShop } from '#tests/support/shop-process.ts';

const shops = [];

beforeAll(async () => {
  shops.push(await startShop());
  shops.push(await startShop({ dataDir: shops[0].dataDir }));
});

afterAll(async () => {
  await Promise.all(shops.map((shop) => shop.kill()));
  for (const shop of shops) await shop.dispose();
});

testRaces(shops);
