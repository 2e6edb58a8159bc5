import type { components } from '#api/schema.d.ts';
import { LOW_STOCK } from '#domain/books/dashboard.ts';
import { parseList } from '#server/catalogue/products/stored-lists.ts';
import type { Db } from '#server/platform/db/tables.ts';

type LowStock = components['schemas']['Dashboard']['lowStock'];

interface Shelf {
  key: number;
  stock: number;
  size?: string;
}

const SHOWN = 10;

function lowProducts(db: Db): Promise<Shelf[]> {
  return db
    .selectFrom('products')
    .select(['key', 'stock'])
    .where('active', '=', 1)
    .where('stock', '<=', LOW_STOCK)
    .where((row) =>
      row.not(
        row.exists(
          row
            .selectFrom('product_sizes')
            .select('position')
            .whereRef('product_key', '=', 'products.key')
            .where('product_sizes.stock', 'is not', null),
        ),
      ),
    )
    .orderBy('stock')
    .orderBy('key')
    .limit(SHOWN)
    .execute();
}

/** A subquery, where a join would let the planner start from every active product. */
function lowSizes(db: Db): Promise<Shelf[]> {
  return db
    .selectFrom('product_sizes')
    .select(['product_key as key', 'stock', 'name as size'])
    .where('stock', '<=', LOW_STOCK)
    .where((row) =>
      row(
        row.selectFrom('products').select('active').whereRef('products.key', '=', 'product_key'),
        '=',
        1,
      ),
    )
    .orderBy('stock')
    .orderBy('product_key')
    .orderBy('position')
    .limit(SHOWN)
    .$narrowType<{ stock: number }>()
    .execute();
}

export async function lowStock(db: Db): Promise<LowStock> {
  const shelves = [...(await lowProducts(db)), ...(await lowSizes(db))];
  const lowest = shelves.sort((a, b) => a.stock - b.stock || a.key - b.key).slice(0, SHOWN);
  return Promise.all(
    lowest.map(async ({ key, stock, size }) => {
      const { id, name, images } = await db
        .selectFrom('products')
        .select(['id', 'name', 'images'])
        .where('key', '=', key)
        .executeTakeFirstOrThrow();
      return { product: id, name, image: parseList(images)[0] ?? '', size, countInStock: stock };
    }),
  );
}
